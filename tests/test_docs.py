"""The examples in the README and docs/ run, each page in its own folder and in its own order.

A fenced block with `title="name"` is written to that file. A `python` block runs. In a `console` block, each `$` line
runs in a shell and must succeed (or fail, if it ends with `# fails`), and each line shown under it must occur in its
output, with `...` for anything. Other blocks are not run.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from affect_rules import AffectRulesError

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r'^```(\w*)(?: title="([^"]+)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)
MISSING_EXTRA = "install it with: pip install 'affect-rules["


def run_console(block):
    environment = {**os.environ, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for command, shown in re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
        done = subprocess.run(command, shell=True, env=environment, capture_output=True, encoding="utf-8", check=False)
        output = done.stdout + done.stderr
        if MISSING_EXTRA in output:
            pytest.skip(output)
        assert (done.returncode != 0) == command.endswith("# fails"), f"$ {command}\n{output}"
        for line in filter(str.strip, shown.splitlines()):
            pattern = ".*".join(r"\s+".join(map(re.escape, part.split())) for part in line.split("..."))
            assert re.search(pattern, output), f"$ {command}\ndoes not show: {line}\n{output}"


def run_python(block, page, names):
    try:
        exec(compile(block, str(page), "exec"), names)
    except ModuleNotFoundError as error:
        if error.name.startswith("affect_rules"):
            raise
        pytest.skip(str(error))
    except AffectRulesError as error:
        if MISSING_EXTRA not in str(error):
            raise
        pytest.skip(str(error))


@pytest.mark.parametrize(
    "page", [p for p in PAGES if re.search("```(python|console)", p.read_text("utf-8"))], ids=lambda p: p.name
)
def test_the_examples_of_a_page_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "example"}
    for language, title, block in BLOCK.findall(page.read_text(encoding="utf-8")):
        if title:
            Path(title).parent.mkdir(parents=True, exist_ok=True)
            Path(title).write_text(block, encoding="utf-8")
        elif language == "python":
            run_python(block, page, names)
        elif language == "console":
            run_console(block)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    prose = BLOCK.sub("", page.read_text(encoding="utf-8"))
    targets = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", re.sub(r"`[^`\n]*`", "", prose))
    assert [target for target in targets if not (page.parent / target).exists()] == []
