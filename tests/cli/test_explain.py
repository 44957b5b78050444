import io
import sys

from click.testing import CliRunner
from rich.text import Text

from affect_rules.cli.main import main
from affect_rules.rendering.terminal import show


def explain(*arguments):
    outcome = CliRunner().invoke(main, ["explain", *arguments])
    assert outcome.exit_code == 0, outcome.output
    return outcome.output


def test_it_prints_the_arithmetic_and_the_tree_without_colour_in_a_pipe():
    output = explain("I am not happy.")
    assert "sadness" in output.splitlines()[0]
    assert "├─ not" in output
    assert "\x1b" not in output


def test_all_steps_and_no_tree():
    output = explain("--all", "--no-tree", "I am not happy.")
    assert "verdict" in output
    assert "├─" not in output


def test_a_terminal_gets_colour(monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr(sys, "stdout", Terminal())
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    show(Text("anger", "red"))
    assert sys.stdout.getvalue() == "\x1b[31manger\x1b[0m\n"


def test_an_output_that_cannot_hold_a_character_gets_an_escape(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "ascii"))
    show(Text("×1.5"))
    assert sys.stdout.buffer.getvalue().strip() == b"\\xd71.5"
