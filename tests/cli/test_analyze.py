import json
import os
import select
import subprocess
import sys
from contextlib import suppress

import pytest
from click.testing import CliRunner

from affect_rules.cli.main import main

COMMAND = [sys.executable, "-c", "from affect_rules.cli.main import run; run()", "analyze"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
posix = pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals, pipes and terminals")


def run(*arguments, input=None):
    return CliRunner().invoke(main, ["analyze", *map(str, arguments)], input=input, catch_exceptions=False)


def test_standard_input_gives_json_lines():
    result = run(input="I am furious.\n\nI am happy.\n")
    assert [json.loads(line)["emotion"] for line in result.stdout.splitlines()] == ["anger", "neutral", "joy"]
    assert (result.exit_code, result.stderr) == (0, "")


def test_the_output_takes_its_format_from_its_name_and_bad_rows_are_reported(tmp_path):
    (tmp_path / "in.csv").write_text("Id;Said\n1;I am happy.\n2;a;b\n")
    result = run(tmp_path / "in.csv", "--column", "said", "--output", tmp_path / "out.TSV")
    assert (tmp_path / "out.TSV").read_text().splitlines()[1].startswith("1\tI am happy.\tjoy\t")
    assert (result.exit_code, result.stdout) == (0, "")
    assert "1 of 2 rows" in result.stderr and "in.csv:3" in result.stderr


def test_a_mistake_gives_a_message_and_a_failing_exit(tmp_path):
    result = run(tmp_path / "missing.csv")
    assert result.exit_code == 1 and "cannot read" in result.stderr


@posix
def test_rows_come_out_before_the_input_ends_and_a_closed_pipe_ends_quietly():
    with subprocess.Popen(COMMAND, bufsize=0, **PIPES) as process:
        process.stdin.write(b"\n" * 5000)
        assert select.select([process.stdout], [], [], 120)[0]
        assert json.loads(process.stdout.readline())["status"] == "empty"
        process.stdout.close()
        assert process.stderr.read() == b""


@posix
def test_a_terminal_shows_progress_and_termination_leaves_no_file(tmp_path):
    screen, terminal = os.openpty()
    command, environment = [*COMMAND, "--output", tmp_path / "out.csv"], {**os.environ, "TERM": "xterm"}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=terminal, bufsize=0, env=environment) as process:
        os.close(terminal)
        process.stdin.write(b"\n" * 600)
        shown = b""
        with suppress(OSError):
            while b"512 rows" not in shown and len(shown) < 100_000 and select.select([screen], [], [], 120)[0]:
                shown += os.read(screen, 1000)
        process.terminate()
        assert process.wait() == 143
    os.close(screen)
    assert b"512 rows" in shown
    assert list(tmp_path.iterdir()) == []
