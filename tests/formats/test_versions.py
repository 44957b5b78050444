"""Files saved under an earlier format must keep opening."""

from pathlib import Path

from affect_rules import Analyzer
from affect_rules.authoring.testing import run_tests


def test_format_1_gives_what_it_gave(analyzer):
    folder = Path(__file__).parent / "v1"
    report = run_tests(folder, make_analyzer=lambda profile: Analyzer(profile, backend=analyzer.backend))
    found = [(each.status, each.result.emotion, each.result.intensity) for each in report.outcomes]
    assert found == [("passed", "envy", 0.6), ("passed", "sadness", 0.6)]
