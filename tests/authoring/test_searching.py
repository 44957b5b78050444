import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from affect_rules import Analyzer, InputError, RuleError
from affect_rules.authoring.searching import search
from affect_rules.cli.main import main

SMALL = str(Path(__file__).parents[1] / "small" / "profile.yaml")
TEXTS = ["I am not glad.", "", "She is NOT tall :)", "We were never over the moon."]


@pytest.fixture(scope="module")
def small(analyzer):
    return Analyzer(SMALL, backend=analyzer.backend)


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ("head -advmod-> dep[lemma=not]", [(1, "glad", "not"), (3, "tall", "NOT")]),
        ("head[emotion=joy] -before-> dep[class=negator]", [(1, "glad", "not"), (4, "over the moon", "never")]),
        ("head[lemma=she] <-nsubj- dep", [(3, "She", "tall")]),
        ("head[lemma=glad, via=negation]", [(1, "glad")]),
        ("head[class=symbol]", [(3, ":)")]),
        ("head[lemma=zebra]", []),
    ],
)
def test_every_match_is_found_whether_or_not_it_has_a_value(small, pattern, expected):
    found = search(pattern, TEXTS, small)
    assert [(m.row, *(m.text[slice(*span)] for span in (m.head, m.dep) if span)) for m in found] == expected


def test_a_bad_pattern_is_refused_before_any_text_is_read(small):
    with pytest.raises(RuleError, match="did you mean `negator`"):
        search("head[class=negater]", iter(lambda: 1 / 0, None), small)
    with pytest.raises(InputError, match="within a sentence"):
        search("head -sentence-> dep", TEXTS, small)


def test_a_text_that_cannot_be_analyzed_is_reported(small):
    errors = []
    assert len(list(search("head[lemma=glad]", [5, TEXTS[0]], small, on_error=lambda *e: errors.append(e)))) == 1
    assert [row for row, _ in errors] == [1]


def test_the_command_shows_matches_in_context_or_as_json(tmp_path):
    (tmp_path / "a.csv").write_text("id,text\n7,Fine.\n8,I am not glad.\n")
    arguments = ["search", "--profile", SMALL, "head -advmod-> dep", str(tmp_path / "a.csv")]
    assert CliRunner().invoke(main, arguments).output == "2: I am {not} [glad].\n1 match in 1 text\n"
    assert json.loads(CliRunner().invoke(main, [*arguments, "--json"]).stdout)["head"] == [9, 13]
