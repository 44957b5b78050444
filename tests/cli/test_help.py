import pytest
from click.testing import CliRunner

from affect_rules.cli.main import main


@pytest.mark.parametrize("group", [[], ["lexicon"]])
def test_a_list_of_commands_gives_each_summary_whole(group):
    listed = CliRunner().invoke(main, [*group, "--help"], terminal_width=60).output.partition("Commands:")[2]
    assert listed
    assert "..." not in listed
