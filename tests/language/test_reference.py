"""The manual names everything that a file may hold."""

import re
from pathlib import Path

import pytest

from affect_rules.language import vocabulary as v
from affect_rules.language.format import CASE, RULE, RULE_FILE
from affect_rules.lexicon.format import LEXICON_FILE

FEATURES = [name for feature, values in v.CLOSED_FEATURES.items() for name in (feature, *values)]


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("language.md", [*RULE_FILE.fields, *RULE.fields, *v.OPEN_FEATURES, *v.VALUE_FEATURES, *FEATURES, *v.PLACES]),
        ("lexicon-format.md", LEXICON_FILE.fields),
        ("workbench.md", CASE.fields),
    ],
)
def test_every_name_is_documented(page, names):
    text = (Path(__file__).parents[2] / "docs" / page).read_text(encoding="utf-8")
    assert set(names) - set(re.findall(r"`([\w:-]+)`", text)) == set()
