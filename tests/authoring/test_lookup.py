from pathlib import Path

import pytest
from click.testing import CliRunner

from affect_rules import load_profile
from affect_rules.authoring.lookup import lookup
from affect_rules.cli.main import main

SMALL = str(Path(__file__).parents[1] / "small" / "profile.yaml")


@pytest.mark.parametrize(
    ("word", "section", "terms"),
    [
        ("GLAD", "entries", ["glad"]),
        ("gladder", "entries", ["glad"]),
        ("gladd", "entries", ["glad"]),
        ("wept", "entries", ["weep"]),
        (":)", "entries", [":)"]),
        ("broke her heart", "entries", ["break * heart"]),
        ("annoy", "forms", ["annoyed"]),
        ("hearts", "phrases", ["break * heart"]),
        ("negator", "members", ["never", "not"]),
        ("zebra", "entries", []),
    ],
)
def test_a_word_is_found_in_any_form(word, section, terms):
    assert [entry.term for entry in getattr(lookup(word, load_profile(SMALL)), section)] == terms


def test_it_says_which_entry_wins_in_each_part_of_speech():
    readings = lookup("annoyed", load_profile(SMALL)).readings
    assert [(each.parts_of_speech, each.sense.entry.term) for each in readings] == [
        (("adj",), "annoyed"),
        (("verb",), "annoy"),
    ]


def test_the_command_shows_values_classes_and_sources(tmp_path):
    (tmp_path / "mine.csv").write_text("term,joy\nglad,0.9")
    output = CliRunner().invoke(main, ["lookup", "glad", "--profile", SMALL, "--lexicon", tmp_path / "mine.csv"]).output
    assert f"adj: joy 0.9 from {tmp_path / 'mine.csv'}:2\n    classes: gladness" in output
    assert [line[0] for line in output.splitlines() if line[2:].startswith("glad ")] == [" ", "*"]
