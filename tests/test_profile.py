"""Layering, as a user does it."""

import pickle
from pathlib import Path

import pytest

from affect_rules import Analyzer, InputError, RuleError, load_profile
from affect_rules.sources.shelf import Sealed

SMALL = str(Path(__file__).parent / "small" / "profile.yaml")


def load(rules="", **lexicons):
    stored = {name.replace("_", "."): content.encode() for name, content in lexicons.items()}
    return load_profile(SMALL, "mine.yaml", list(stored), {**stored, "mine.yaml": rules.encode()})


@pytest.fixture
def layered(analyzer):
    return lambda *rules, **lexicons: Analyzer(load(*rules, **lexicons), backend=analyzer.backend).analyze


def rule(name, more=""):
    return f"- {{id: {name}, match: head -advmod-> dep, result: head, {more}}}\n"


@pytest.mark.parametrize(
    ("rules", "order"),
    [
        (rule("a") + rule("b"), ["a", "b", "negation", "pass-up"]),
        (rule("a", "after: negation") + rule("b", "before: a"), ["negation", "b", "a", "pass-up"]),
        (rule("pass-up"), ["negation", "pass-up"]),
        (rule("negation", "after: pass-up"), ["pass-up", "negation"]),
        (rule("degree"), ["degree", "negation", "pass-up"]),
        (rule("a", "after: negation") + "disable: negation", ["a", "pass-up"]),
    ],
)
def test_rules_are_added_replaced_placed_and_disabled_by_id(rules, order):
    assert [each.id for each in load(f"clause:\n{rules}").rules if each.stage == "clause"] == order


@pytest.mark.parametrize(
    ("rules", "emotion"),
    [
        ("", "sadness"),
        ("disable: negation", "joy"),
        ("clause:\n" + rule("negation"), "joy"),
        ("tables: {negated: {joy: fear 1}}", "fear"),
        ("thresholds: {sadness: 0.9}", "neutral"),
    ],
)
def test_a_layer_changes_the_verdict(layered, rules, emotion):
    assert layered(rules)("I am not glad.").emotion == emotion


def test_a_user_declares_an_emotion(layered):
    result = layered("emotions: [envy]", a_csv="term,Envy\ncovetous,0.7")("I am very covetous.")
    assert (result.emotion, result.mentions[0].emotion) == ("envy", "envy")
    assert result.scores["envy"] > 0.7


@pytest.mark.parametrize(
    ("table", "text", "emotion"),
    [
        ("weep,,0.8", "She wept.", "fear"),
        ("weep,,0", "She was weeping.", "neutral"),
        ("glitch,,0.8", "The printer glitched.", "fear"),
        ("glitch out,,0.8", "The printer glitched out.", "fear"),
        ("annoy,verb,0.8", "I am very annoyed.", "fear"),
        ("annoy,noun,0.8", "I am very annoyed.", "anger"),
        ("broke * heart,,0.8", "It broke her heart.", "fear"),
        ("over the moon,,0", "I am over the moon.", "neutral"),
        ("gladd,,0.8", "I am gladd.", "fear"),
        (":),,0.8", "Well :)", "fear"),
    ],
)
def test_a_users_entry_wins_in_every_form(layered, table, text, emotion):
    assert layered(a_csv=f"term,pos,fear\n{table}")(text).emotion == emotion


def test_the_later_lexicon_wins_and_silence_takes_classes_too(layered):
    analyze = layered(a_csv="term,fear\nglad,0.9", b_tsv="term\tanger\nglad\t0.3", c_yaml="silence: [not]")
    assert analyze("I am not glad.").emotions == ("anger",)


def test_a_users_profile_includes_a_shipped_one_and_finds_files_beside_itself(tmp_path, analyzer):
    (tmp_path / "words").mkdir()
    (tmp_path / "words" / "a.csv").write_text("term,fear\nzorb,0.9")
    (tmp_path / "words" / "~$a.csv").write_text("a spreadsheet's lock")
    (tmp_path / "mine.yaml").write_text("include: default\nlexicons: words")
    own = Analyzer(tmp_path / "mine.yaml")
    (tmp_path / "mine.yaml").unlink()
    assert pickle.loads(pickle.dumps(own)).analyze("It is a zorb.").emotion == "fear"
    assert analyzer.analyze("It is a zorb.").emotion == "neutral"


def test_nothing_leaks_from_one_profile_to_the_next(layered):
    before = layered()("I am not glad.")
    layered("disable: negation\nemotions: envy\nfactors: {half: 3}", a_yaml="silence: [glad]")("I am not glad.")
    assert layered()("I am not glad.") == before


@pytest.mark.parametrize("argument", ["profile", "rules", "lexicons"])
def test_a_wrong_path_is_an_error(argument):
    with pytest.raises(RuleError, match=r"nowhere\.yaml: cannot be read"):
        load_profile(**{"profile": SMALL, argument: "nowhere.yaml"})


def test_a_misspelled_profile_gets_a_suggestion():
    with pytest.raises(InputError, match="did you mean `default`"):
        load_profile("defualt")


@pytest.mark.parametrize("name", [SMALL, "builtin:grammars/../tests/small/profile.yaml"])
def test_sealed_files_cannot_read_the_disk(name):
    with pytest.raises(RuleError, match="no such file here"):
        load_profile("mine.yaml", stored=Sealed({"mine.yaml": f"include: '{name}'".encode()}))
