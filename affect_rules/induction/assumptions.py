"""The numbers and mappings of `grammars/lexicon-tools.yaml`."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache

from affect_rules.affect import EMOTIONS
from affect_rules.errors import Problem, RuleError
from affect_rules.sources.amounts import read_amounts
from affect_rules.sources.documents import read_document
from affect_rules.sources.nodes import Text
from affect_rules.sources.shapes import Filled, ListOf, MapOf, Number, Record, String, Version
from affect_rules.sources.shelf import BUILTIN

_FILE = f"{BUILTIN}grammars/lexicon-tools.yaml"
_EXPANSION = Record(
    {
        **dict.fromkeys(("discount", "least-similarity", "vagueness-penalty", "wordnet-bonus"), Number()),
        **dict.fromkeys(("opposite-prefixes", "opposite-suffixes"), ListOf(String())),
    }
)
_IMPORT = Record(
    {
        "doc": String(),
        "top": Number(high=100),
        "floor": Number(),
        "least-frequency": Number(high=1000),
        "labels": MapOf(String()),
    }
)
_SHAPE = Record({"format": Version(), "doc": String(), "expansion": _EXPANSION, "imports": MapOf(_IMPORT)})


@cache
def assumptions() -> Filled:
    content: Filled = read_document(_FILE, _SHAPE)
    return content


def value_of(written: Text, emotions: tuple[str, ...] = EMOTIONS) -> Mapping[str, float]:
    """From a value as lexicons write it."""
    problems: list[Problem] = []
    amounts = read_amounts(written, (*emotions, "valence"), problems)
    if problems:
        raise RuleError(problems)
    return amounts
