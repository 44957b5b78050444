import json
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner
from jsonschema import Draft7Validator

from affect_rules import InputError, load_profile
from affect_rules.authoring.packs import init
from affect_rules.authoring.reference import reference
from affect_rules.authoring.schemas import schema
from affect_rules.cli.main import main

ROOT = Path(__file__).parents[2]


def violations(against, file):
    return [error.message for error in Draft7Validator(against).iter_errors(yaml.load(file, yaml.CSafeLoader))]


def test_a_new_pack_passes_its_tests_and_its_schemas(tmp_path):
    assert CliRunner().invoke(main, ["init", str(tmp_path)]).exit_code == 0
    assert "8 passed, 0 failed" in CliRunner().invoke(main, ["test", str(tmp_path)]).output
    files = sorted(tmp_path.glob("*.yaml"))
    assert CliRunner().invoke(main, ["check", *map(str, files)]).output == "No problems.\n"
    for file in files:
        named = json.loads((tmp_path / file.read_text().splitlines()[0].partition("$schema=")[2]).read_text())
        Draft7Validator.check_schema(named)
        assert violations(named, file.read_bytes()) == []


def test_init_overwrites_nothing(tmp_path):
    (tmp_path / "rules.yaml").write_text("mine")
    with pytest.raises(InputError, match="already exists"):
        init(tmp_path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize(("kind", "folder"), [("rules", "grammars/en"), ("lexicon", "lexicons"), ("suite", "tests")])
def test_the_shipped_files_fit_their_schema(kind, folder):
    files = list((ROOT / folder).rglob("*.suite.yaml" if kind == "suite" else "*.yaml"))
    assert files
    assert {file.name: found for file in files if (found := violations(schema(kind), file.read_bytes()))} == {}


@pytest.mark.parametrize("content", ["clauses: []", "clause: [{id: a}]", "factors: {a: 11}"])
def test_the_schema_refuses_what_the_loader_does(content):
    assert violations(schema("rules"), content)


def test_the_reference_shows_a_users_text_as_text():
    rules = b"word: [{id: a, doc: '<b>`x`', match: 'head[form=`]', result: head, examples: {text: '*hi*'}}]"
    page = reference({"mine": load_profile("mine.yaml", stored={"mine.yaml": rules})})
    assert "### a\n\n\\<b\\>`x`\n\n- Match (word): `` head[form=`] ``\n- Result: `head`\n- Example: “\\*hi\\*”" in page
