import subprocess
import sys
from xml.etree import ElementTree

from affect_rules.authoring.packs import init


def run_pytest(folder, *arguments):
    command = [sys.executable, "-m", "pytest", "-q", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace")


def test_cases_are_ordinary_test_items(tmp_path):
    init(tmp_path)
    (tmp_path / "more.suite.yaml").write_text(
        "- {text: I am furious., emotion: joy}\n"
        "- {text: I am furious., emotion: fear, known_failure: not yet}\n"
        "- {text: I am furious., snapshot: true}\n"
        "- {text: Left out., emotion: joy}\n"
    )
    (tmp_path / "typo.suite.yaml").write_text("- {text: Hi., emotoin: joy}")
    options = ("--junitxml=out.xml", "--affect-update", "--continue-on-collection-errors")
    done = run_pytest(tmp_path, "-k", "not Left", *options)
    assert "1 failed, 9 passed, 1 deselected, 1 xfailed, 1 error" in done.stdout
    assert "did you mean `emotion`" in done.stdout
    assert "Traceback" not in done.stdout
    assert "expected joy" in ElementTree.parse(tmp_path / "out.xml").find(".//failure").get("message")
    assert (tmp_path / "more.suite.snap.json").exists()


def test_a_project_with_no_suites_loads_nothing(tmp_path):
    (tmp_path / "other.yaml").write_text("- {text: Hi., emotion: joy}")
    (tmp_path / "test_it.py").write_text(
        "import sys\ndef test_it():\n"
        "    assert {name for name in sys.modules if name.startswith('affect_rules')} == "
        "{'affect_rules', 'affect_rules.authoring', 'affect_rules.authoring.pytest_plugin'}\n"
    )
    assert run_pytest(tmp_path).stdout.splitlines()[-1].startswith("1 passed")
