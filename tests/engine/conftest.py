import re
from pathlib import Path

import pytest

from affect_rules import Analyzer
from affect_rules.tree import Parsed, Tree

RULES = Path(__file__).with_name("rules.yaml")


class FlatParser:
    """Every word hangs on the first, which is all that tests of the cue stage need."""

    version = "flat"

    def parse(self, texts):
        return [[self._tree(list(re.finditer(r"n't|\w+?(?=n't)|\w+|\S", text)))] for text in texts]

    def _tree(self, words):
        forms, rest = [word[0] for word in words], len(words) - 1
        pos = ["X" if form[0].isalnum() else "PUNCT" for form in forms]
        arcs = [-1] + [0] * rest, ["root"] + ["dep"] * rest
        return Tree(forms, forms, pos, [""] * len(forms), *arcs, *zip(*(word.span() for word in words), strict=True))


@pytest.fixture(scope="session")
def small():
    return Analyzer(RULES, backend=FlatParser())


@pytest.fixture(scope="session")
def with_rules():
    """The small profile with more rules, given as YAML."""

    def build(yaml, folder):
        (folder / "more.yaml").write_text(yaml, encoding="utf-8")
        return Analyzer(RULES, rules=folder / "more.yaml", backend=FlatParser())

    return build


@pytest.fixture(scope="session")
def parsed():
    """Sentences from words written `form|relation|head|pos|lemma`, where heads count from 1 and the rest may go."""

    def build(*sentences):
        text, trees = "", []
        for sentence in sentences:
            rows = []
            for word in sentence.split():
                form, relation, head, pos, lemma = [*word.split("|"), "", ""][:5]
                span = len(text), len(text) + len(form)
                rows.append((form, lemma or form.lower(), pos or "X", "", int(head) - 1, relation, *span))
                text += form + " "
            trees.append(Tree(*map(list, zip(*rows, strict=True))))
        return Parsed(text.rstrip(" "), trees)

    return build
