"""The closed lists of the rule language. They are what lets a typo be caught when a file is loaded."""

from __future__ import annotations

from affect_rules.tree import PARTS_OF_SPEECH, RELATIONS

VALUE_STAGES = ("cue", "word", "phrase", "clause", "sentence", "document")
ROLE, FUNCTION = "role", "function"
STAGES = (*VALUE_STAGES, ROLE, FUNCTION)
# The pass of the engine in which each stage runs. Stages with one number run as one.
PASSES = {"cue": 0, "word": 0, "phrase": 1, "clause": 1, "sentence": 2, "document": 3, ROLE: 4, FUNCTION: 5}

ANY_RELATION = "any"
BEFORE, AFTER = "before", "after"  # arcs of word order
SYMBOL_ARC, SENTENCE_ARC = "symbol", "sentence"
TREE_ARCS = (*RELATIONS, ANY_RELATION)
ARCS = {
    "cue": (BEFORE, AFTER),
    "word": (BEFORE, AFTER),
    "phrase": (*TREE_ARCS, BEFORE, AFTER),
    "clause": (*TREE_ARCS, BEFORE, AFTER),
    "sentence": (SYMBOL_ARC,),
    "document": (SENTENCE_ARC,),
    ROLE: (*TREE_ARCS, BEFORE, AFTER),
    FUNCTION: (),
}

PLACES = ("next", "prev", "parent", "elder", "subject", "first", "last", "some")

MORPHOLOGY = {
    "aspect": ("perf", "prog"),
    "definite": ("def", "ind"),
    "degree": ("pos", "cmp", "sup"),
    "mood": ("ind", "imp", "sub"),
    "number": ("sing", "plur"),
    "person": ("1", "2", "3"),
    "tense": ("past", "pres"),
    "verbform": ("fin", "inf", "ger", "part"),
}
OPEN_FEATURES = ("form", "lemma", "link")  # any word is a value
CLOSED_FEATURES = {
    **MORPHOLOGY,
    "pos": PARTS_OF_SPEECH,
    "rel": RELATIONS,
    "shape": ("lower", "title", "upper"),
    "style": ("capitals", "stretched", "hashtag", "repeated"),
    "term": ("word", "phrase", "part"),
    "side": ("left", "right"),
    "across": PARTS_OF_SPEECH,
    "position": ("first", "last"),
    "ends": ("question", "exclamation", "ellipsis", "repeated"),
    "value": ("none", "some", "positive", "negative"),
    "agrees": ("emotion",),  # `dep` has the same strongest emotion as `head`
}
VALUE_FEATURES = ("value", "emotion", "from", "via", "agrees")  # they speak of the value so far
STRENGTH = "strength"

ROLES = ("experiencer", "cause", "target")
FOLLOW, MARK = "follow", "mark"
BARE, ABOVE = "bare", "above"  # a phrase without its preposition; the phrase of the word's own head
HEAD, DEP = "head", "dep"
