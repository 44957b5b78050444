"""The second stage: a tree's words with their lexicon entries and features, as a scene for the rules."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence

from affect_rules.engine.cleaned import Styled, Symbol
from affect_rules.engine.memo import Memo
from affect_rules.engine.program import Program
from affect_rules.engine.scene import Scene, Word
from affect_rules.lexicon.entries import GAP, NO_SENSE, Sense
from affect_rules.lexicon.phrases import PhraseIndex, find_phrases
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
        self._morphology = Memo(self._read_morphology)
        self._class_features = Memo[frozenset[str], int](lambda classes: self._features("class", classes))
        self._forms = Memo(self._read_form)
        self._words = Memo(self._read_word)
        self._closings = Memo(self._read_closing)

    def _features(self, feature: str, values: Iterable[str]) -> int:
        return sum({self._bits.get((feature, value), 0) for value in values})

    def _read_morphology(self, features: str) -> int:
        pairs = (feature.partition("=") for feature in features.lower().split("|"))
        return sum({self._bits.get((name, value), 0) for name, _, value in pairs})

    def _read_closing(self, form: str) -> int:
        return self._features("ends", (name for marks, name in _CLOSINGS.items() if marks in form))

    def _read_form(self, key: tuple[str, str, str]) -> Word:
        typed, lemma, pos = key
        form, lemma, bits = typed.lower(), lemma.lower(), self._bits
        form = form.replace("’", "'")  # text that came parsed keeps its curly apostrophes
        sense = self._lexicon.sense(form, lemma, pos)
        shape = "lower" if not typed[:1].isupper() else "upper" if typed.isupper() and len(typed) > 1 else "title"
        features = self._class_features[sense.classes]
        for feature in (("form", form), ("lemma", lemma), ("pos", pos.lower()), ("shape", shape), ("term", "word")):
            features |= bits.get(feature, 0)
        slots = (f"<{name}>" for name in sorted(sense.classes & self._phrases.slots))
        keys = tuple(dict.fromkeys((form, lemma or form, self._lexicon.contractions.get(form, form), *slots)))
        keys = tuple(key for key in keys if key not in ("", GAP))
        return Word(features, 0, 0, 0, sense, "", keys, self._phrases.openings(keys))

    def _read_word(self, key: tuple[str, str, str, str, str]) -> Word:
        form, lemma, pos, morphology, relation = key
        if relation not in RELATIONS:
            relation = base if (base := relation.partition(":")[0]) in RELATIONS else "dep"
        word = self._forms[form, lemma, pos]
        features = word.features | self._morphology[morphology] | self._bits.get(("rel", relation), 0)
        return Word(features, *self._program.candidates[features], word.sense, relation, word.keys, word.openings)

    def _with(self, word: Word, features: int, sense: Sense) -> Word:
        return Word(features, *self._program.candidates[features], sense, word.relation, word.keys, word.openings)

    def _meaning_as(self, word: Word, sense: Sense, term: str) -> Word:
        features = word.features & ~self._meaning | self._class_features[sense.classes]
        return self._with(word, features | self._bits.get(("term", term), 0), sense)

    def spent(self, word: Word) -> Word:
        """A word that a word-order rule used: context tests still see its classes, but no arc matches it by them."""
        return word._replace(as_dep=self._program.candidates[word.features & ~self._meaning][1])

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
        self._join_phrases(scene)
        for last in reversed(range(len(words))):
            if tree.forms[last][:1].isalnum():
                break
            if closing := self._closings[tree.forms[last]]:
                scene.ends |= closing | self._bits.get(("ends", "repeated"), 0) * bool(
                    words[last].features & self._repeated
                )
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
        word = self._meaning_as(
            self._words[term, term, "SYM", "", "root"], self._lexicon.sense(term, term, "SYM"), "word"
        )
        return Scene(
            index, tree, None, [self._with(word, word.features | self._features("style", symbol.styles), word.sense)]
        )

    def silence(self, scene: Scene, start: int, end: int) -> None:
        """Take the meaning from the words of a symbol that was parsed with the text, so that it counts once."""
        for word in range(bisect_right(scene.tree.ends, start), bisect_left(scene.tree.starts, end)):
            scene.words[word] = self._meaning_as(scene.words[word], NO_SENSE, "part")

    def _join_phrases(self, scene: Scene) -> None:
        """Give each multi-word term's sense to its top word, and hang the other words' dependents on that."""
        words, tree = scene.words, scene.tree
        taken: set[int] = set()
        for term, members in find_phrases(tree, words):
            if not taken.isdisjoint(members):
                continue
            # A word that fills a slot, as "me" does, stays itself.
            parts = term.replace(f" {GAP}", "").split(" ")
            own = tuple(word for word, part in zip(members, parts, strict=True) if part[0] != "<") or members
            top = _top(scene, own)
            sense = self._lexicon.sense(term, term, tree.pos[top])
            if sense.entry is None and not sense.classes:
                continue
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
            scene.rehang(heads)


def _top(scene: Scene, members: tuple[int, ...]) -> int:
    """The member nearest the root; of equals, the last."""
    heads = scene.tree.heads
    tops = [word for word in members if heads[word] not in members]
    return tops[0] if len(tops) == 1 else min(reversed(tops), key=scene.depths.__getitem__)
