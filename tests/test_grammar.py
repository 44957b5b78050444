"""Every shipped profile proves its own rules."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from affect_rules import Analyzer
from affect_rules.authoring.checking import check
from affect_rules.authoring.outcomes import describe
from affect_rules.authoring.testing import run_tests
from affect_rules.cli.main import main
from affect_rules.language.layers import builtin_profiles


@pytest.fixture(scope="module", params=builtin_profiles())
def report(request, analyzer):
    return run_tests(profile=request.param, make_analyzer=lambda profile: Analyzer(profile, backend=analyzer.backend))


def test_every_example_passes(report):
    assert not report.failed, "\n".join(describe(outcome, terse=True).plain for outcome in report.failed)


def test_every_rule_fires_and_every_exception_blocks_in_an_example_of_its_own(report):
    passed = [outcome.case for outcome in report.outcomes if outcome.status == "passed"]
    shown = {
        (c.rule.id, c.fields.get("blocked_by")) for c in passed if c.rule.id not in c.fields.get("never_fires", ())
    }
    assert {(rule.id, name) for rule in report.rules for name in (None, *rule.exceptions)} - shown == set()


@pytest.mark.parametrize("profile", builtin_profiles())
def test_check_finds_nothing(profile):
    assert [str(problem) for problem in check(profile=profile)] == []


def test_the_rule_reference_is_current():
    page = (Path(__file__).parents[1] / "docs" / "rules.md").read_text(encoding="utf-8")
    current = page == CliRunner().invoke(main, ["rules"]).output
    assert current, "run: affect-rules rules > docs/rules.md"
