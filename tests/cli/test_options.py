"""An option is spelled alike, and means the same, in every subcommand."""

from collections import defaultdict

import click
import pytest
from click.testing import CliRunner

from affect_rules.cli.main import main


def commands(group):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        yield from commands(command) if isinstance(command, click.Group) else [command]


FLAGS = {
    command.name: [tuple(param.opts) for param in command.params if isinstance(param, click.Option)]
    for command in commands(main)
}


def test_a_flag_has_the_same_short_and_long_forms_everywhere():
    spellings = defaultdict(set)
    for options in FLAGS.values():
        for flags in options:
            assert flags[-1].startswith("--")
            for flag in flags:
                spellings[flag].add(flags)
    assert {flag: forms for flag, forms in spellings.items() if len(forms) > 1} == {}


@pytest.mark.parametrize("name", ["analyze", "report", "search", "diff", "evaluate", "fit"])
def test_a_command_that_reads_texts_takes_all_the_reading_options(name):
    assert {"--column", "--input-format", "--encoding", "--sheet"} <= {flags[-1] for flags in FLAGS[name]}


def test_search_reads_a_file_as_it_is_told(tmp_path):
    (file := tmp_path / "notes.json").write_bytes("Η γάτα is the cat that we saw.\n".encode("iso8859-7"))
    options = ["--input-format", "text", "--encoding", "iso8859-7", "--no-cache"]
    done = CliRunner().invoke(main, ["search", "head[form=cat]", str(file), *options])
    assert done.output == "1: Η γάτα is the [cat] that we saw.\n1 match in 1 text\n"
