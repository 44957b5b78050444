import json

import pytest
from click.testing import CliRunner

from affect_rules.cli.main import main

TICKETS = "Topic;Opened;Comment\nBilling;01/02/2024;I am furious about the bill.\nApp;02/02/2024;I am so happy.\n"


@pytest.fixture
def report(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tickets.csv").write_text(TICKETS)
    return lambda *arguments: CliRunner().invoke(main, ["report", "tickets.csv", *arguments])


def test_the_page_goes_to_a_pipe(report):
    outcome = report("--by", "topic")
    assert outcome.stdout.startswith("<!doctype html>")
    assert "By Topic" in outcome.stdout


def test_the_data_goes_to_a_json_file(report, tmp_path):
    assert report("--time", "opened", "--date-order", "dmy", "-o", "out.json").exit_code == 0
    periods = json.loads((tmp_path / "out.json").read_text())["periods"]
    assert [(period["start"], period["top"]) for period in periods] == [
        ("2024-02-01", ["anger"]),
        ("2024-02-02", ["joy"]),
    ]


def test_a_failure_leaves_the_old_report(report, tmp_path):
    (tmp_path / "out.html").write_text("old")
    outcome = report("--time", "opened", "-o", "out.html")
    assert outcome.exit_code == 1
    assert "--date-order" in outcome.stderr
    assert (tmp_path / "out.html").read_text() == "old"


def test_the_input_is_never_overwritten(report, tmp_path):
    assert "is the input" in report("-o", "./tickets.csv").stderr
    assert (tmp_path / "tickets.csv").read_text() == TICKETS
