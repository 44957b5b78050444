"""The second stage: a tree's words with their lexicon entries and features, as a scene for the rules."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from affect_rules.engine.cleaned import Styled, Symbol
from affect_rules.engine.memo import Memo
from affect_rules.engine.program import Program
from affect_rules.engine.scene import Scene, Word, children_of, top_down
from affect_rules.lexicon.entries import GAP, NO_SENSE, Sense
from affect_rules.lexicon.phrases import Phrase, PhraseIndex, find_phrases
from affect_rules.tree import RELATIONS, Span, Tree

_CLOSINGS = {"?": "question", "!": "exclamation", "..": "ellipsis", "…": "ellipsis"}


class WordReader:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._lexicon = program.profile.lexicon
        self._phrases = PhraseIndex(self._lexicon.entries)
        self._bits = bits = program.matcher.bits
        self._meaning = sum(bit for (feature, _), bit in bits.items() if feature in ("class", "term"))
        self._repeated = self._features("style", ("repeated",))
        self._ends_repeated = self._features("ends", ("repeated",))
        self._morphology = Memo(self._read_morphology)
        self._classes = Memo(self._read_classes)
        self._kinds = Memo(self._read_kind)
        self._relations = Memo(self._read_relation)
        self._senses = Memo[tuple[str, str], Sense](lambda key: self._lexicon.sense(key[0], *key))
        self._forms = Memo(self._read_form)
        self._words = Memo(self._read_word)
        self._closings = Memo(self._read_closing)

    def _features(self, feature: str, values: Iterable[str]) -> int:
        return sum({self._bits.get((feature, value), 0) for value in values})

    def _read_classes(self, classes: frozenset[str]) -> tuple[int, list[str]]:
        """Their features, and the slots of multi-word terms that they fill."""
        return self._features("class", classes), [f"<{name}>" for name in sorted(classes & self._phrases.slots)]

    def _read_kind(self, key: tuple[str, str]) -> int:
        features = (("pos", key[0].lower()), ("shape", key[1]), ("term", "word"))
        return sum(self._bits.get(feature, 0) for feature in features)

    def _read_relation(self, label: str) -> tuple[str, int]:
        relation = next((name for name in (label, label.partition(":")[0]) if name in RELATIONS), "dep")
        return relation, self._features("rel", (relation,))

    def _read_morphology(self, features: str) -> int:
        pairs = (feature.partition("=") for feature in features.lower().split("|"))
        return sum({self._bits.get((name, value), 0) for name, _, value in pairs})

    def _read_closing(self, form: str) -> int:
        return self._features("ends", (name for marks, name in _CLOSINGS.items() if marks in form))

    def _read_form(self, key: tuple[str, str, str]) -> Word:
        typed, lemma, pos = key
        # Text that came parsed keeps its curly apostrophes.
        form, lemma, lexicon, bit = typed.lower().replace("’", "'"), lemma.lower(), self._lexicon, self._bits.get
        lemma = lexicon.lemma(form, lemma, pos)
        sense = lexicon.sense(form, lemma, pos)
        shape = "lower" if not typed[:1].isupper() else "upper" if typed.isupper() and len(typed) > 1 else "title"
        classes, slots = self._classes[sense.classes]
        features = classes | self._kinds[pos, shape] | bit(("form", form), 0) | bit(("lemma", lemma), 0)
        keys = dict.fromkeys((form, lemma or form, lexicon.contractions.get(form, form), *slots))
        return Word(features, 0, 0, 0, None, sense, "", lemma, *self._phrases.entrances(keys))

    def _read_word(self, key: tuple[str, str, str, str, str]) -> Word:
        word = self._forms[key[:3]]
        relation, features = self._relations[key[4]]
        return self._with(word, word.features | self._morphology[key[3]] | features, word.sense, relation)

    def _with(self, word: Word, features: int, sense: Sense, relation: str = "") -> Word:
        as_head, as_dep, enables, _ = self._program.candidates[features]
        lead = (max(sense.vector), features) if sense.vector else None
        relation = relation or word.relation
        return Word(features, as_head, as_dep, enables, lead, sense, relation, word.lemma, word.keys, word.openings)

    def _meaning_as(self, word: Word, sense: Sense, term: str) -> Word:
        features = word.features & ~self._meaning | self._classes[sense.classes][0]
        return self._with(word, features | self._bits.get(("term", term), 0), sense)

    def spent(self, word: Word) -> Word:
        """A word that a word-order rule used: context tests still see its classes, but no arc matches it by them."""
        return replace(word, as_dep=self._program.candidates[word.features & ~self._meaning].as_dep)

    def sentence(
        self, index: int, tree: Tree, offset: int, styles: Sequence[Styled], respelled: Mapping[Span, str] | None
    ) -> Scene:
        """`styles` are those of the clean text within this sentence."""
        columns = zip(tree.forms, tree.lemmas, tree.pos, tree.features, tree.relations, strict=True)
        words = list(map(self._words.__getitem__, columns))
        if respelled:
            self._respell(tree, words, respelled)
        scene = Scene(index, tree, offset, words)
        for start, end, names in styles:
            for styled in range(bisect_right(tree.ends, start - offset), bisect_left(tree.starts, end - offset)):
                word = words[styled]
                words[styled] = self._with(word, word.features | self._features("style", names), word.sense)
        if phrases := find_phrases(tree, words):
            self._join_phrases(scene, phrases)
        for last in reversed(range(len(words))):
            if tree.forms[last][:1].isalnum():
                break
            if closing := self._closings[tree.forms[last]]:
                scene.ends |= closing | (self._ends_repeated if words[last].features & self._repeated else 0)
        return self._opened(scene)

    def _opened(self, scene: Scene) -> Scene:
        """Note the rules whose needs the sentence meets."""
        enabled = self._program.candidates[scene.ends].enables
        for word in scene.words:
            enabled |= word.enables
        scene.possible = self._program.index.possible(enabled)
        return scene

    def _respell(self, tree: Tree, words: list[Word], respelled: Mapping[Span, str]) -> None:
        """Read the words of a text that came parsed as the cue stage would have mended them."""
        for at, span in enumerate(zip(tree.starts, tree.ends, strict=True)):
            if (form := respelled.get(span)) and len(typed := tree.forms[at]) == span[1] - span[0]:
                lemma = form if tree.lemmas[at].lower() == typed.lower() else tree.lemmas[at]
                words[at] = self._words[form, lemma, tree.pos[at], tree.features[at], tree.relations[at]]

    def symbol(self, index: int, symbol: Symbol) -> Scene:
        term, (start, end) = symbol.term, symbol.span
        tree = Tree((term,), (term,), ("SYM",), ("",), (-1,), ("root",), (start,), (end,))
        word = self._meaning_as(self._words[term, term, "SYM", "", "root"], self._senses[term, "SYM"], "word")
        styled = self._with(word, word.features | self._features("style", symbol.styles), word.sense)
        return self._opened(Scene(index, tree, None, [styled]))

    def silence(self, scene: Scene, start: int, end: int) -> None:
        """Take the meaning from the words of a symbol that was parsed with the text, so that it counts once."""
        for word in range(bisect_right(scene.tree.ends, start), bisect_left(scene.tree.starts, end)):
            scene.words[word] = self._meaning_as(scene.words[word], NO_SENSE, "part")

    def _join_phrases(self, scene: Scene, phrases: list[Phrase]) -> None:
        """Give each multi-word term's sense to its top word, and hang the other words' dependents on that."""
        words, tree = scene.words, scene.tree
        taken: set[int] = set()
        depths: list[int] = []
        for term, members in phrases:
            if not taken.isdisjoint(members):
                continue
            # A word that fills a slot, as "me" does, stays itself.
            parts = term.replace(f" {GAP}", "").split(" ")
            own = tuple(word for word, part in zip(members, parts, strict=True) if part[0] != "<") or members
            tops = [word for word in own if tree.heads[word] not in own]
            if len(tops) > 1:  # the one nearest the root; of equals, the last
                depths = depths or _depths(tree.heads, scene.root)
                tops = [min(reversed(tops), key=depths.__getitem__)]
            (top,) = tops
            sense = self._senses[term, tree.pos[top]]
            if sense.entry is None and not sense.classes:
                continue
            if len(own) == 1 and self._lexicon.overrides(words[top].sense, sense):
                continue  # one word with slots, as in "worry <me>", is only a use of that word
            taken.update(own)
            scene.phrases[top] = members
            for word in own:
                scene.top_of[word] = top
                words[word] = self._meaning_as(words[word], *((sense, "phrase") if word == top else (NO_SENSE, "part")))
        if taken:
            top_of = scene.top_of
            heads = [top_of.get(head, head) for head in tree.heads]
            for word, top in top_of.items():
                # A closing preposition, as in "fed up with", stays with its own noun.
                if word != top and tree.relations[word] not in ("case", "mark"):
                    heads[word] = top
            scene.heads = heads


def _depths(heads: Sequence[int], root: int) -> list[int]:
    depths = [0] * len(heads)
    for word in top_down(root, children_of(heads))[1:]:
        depths[word] = depths[heads[word]] + 1
    return depths
