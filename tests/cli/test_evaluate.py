import json

import pytest
from click.testing import CliRunner

from affect_rules.backends.model import find_pipeline
from affect_rules.cli.main import main


@pytest.fixture
def run(tmp_path, monkeypatch):
    model = str(find_pipeline(None))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("AFFECT_RULES_CACHE", str(tmp_path / "cache"))
    (tmp_path / "a.csv").write_text("text,label\nI am furious.,rage\nIt is \x1b[2J zorpy.,joy\n")
    (tmp_path / "mine.csv").write_text("term,joy\nzorpy,0.8\n")
    (tmp_path / "map.yaml").write_text("rage: anger\n")
    return lambda line: CliRunner().invoke(main, [*line.split(), "--model", model])


def test_evaluate_prints_tables_and_keeps_control_characters_off_the_terminal(run):
    output = run("evaluate a.csv --map rage=anger").output
    assert ["anger", "1.000", "1.000", "1.000", "1"] in [line.split() for line in output.splitlines()]
    assert "zorpy" in output
    assert "\x1b" not in output


def test_parses_are_stored_unless_that_is_declined(run, tmp_path):
    fresh = run("evaluate a.csv --map map.yaml --json --no-cache").output
    assert not (tmp_path / "cache").exists()
    assert run("evaluate a.csv --map map.yaml --json").output == fresh
    assert (tmp_path / "cache" / "parses").exists()
    assert json.loads(fresh)["summary"]["macro_f1"] == 0.5


def test_diff_compares_the_users_files_with_the_profile_or_with_older_ones(run):
    assert "entry zorpy  mine.csv:2  1 text: 1 fixed" in run("diff a.csv --map map.yaml --lexicon mine.csv").output
    assert json.loads(run("diff a.csv --map map.yaml --base-lexicon mine.csv --json").output)["effects"]["broken"] == 1


@pytest.mark.parametrize(("line", "message"), [("diff a.csv", "the same"), ("evaluate a.csv --map rage", "OLD=NEW")])
def test_mistakes_in_the_options_get_a_message(run, line, message):
    result = run(line)
    assert result.exit_code
    assert message in result.output
