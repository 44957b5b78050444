from pathlib import Path

import pytest
from click.testing import CliRunner

from affect_rules import Analyzer, InputError, load_profile
from affect_rules.authoring.why_not import why_not
from affect_rules.cli.main import main

SMALL = str(Path(__file__).parents[1] / "small" / "profile.yaml")


@pytest.fixture
def ask(analyzer):
    def ask(text, rule, rules=""):
        profile = load_profile(SMALL, "mine.yaml", stored={"mine.yaml": rules.encode()})
        return why_not(Analyzer(profile, backend=analyzer.backend), text, rule)

    return ask


def mine(match, stage="clause", result="head", more=""):
    return f"{stage}: [{{id: mine, match: '{match}', result: '{result}', {more}}}]"


@pytest.mark.parametrize(
    ("text", "rule", "rules", "reason"),
    [
        ("I am hardly glad.", "negation", "", "dep fails class=negator: it has no class"),
        ("I am not only glad.", "negation", "", "blocked by the exception not-only: dep[next[lemma=only]]"),
        ("I am not tall.", "negation", "", "there is no value to work on"),
        ("I am not glad.", "negation", mine("head -advmod-> dep"), "the earlier rule mine (mine.yaml:1) used dep up"),
        ("I am not glad.", "mine", mine("head -amod-> dep[lemma=not]"), "the arc is advmod, not amod"),
        ("I am glad.", "mine", mine("head[pos=VERB] -nsubj-> dep"), "head fails pos=VERB: it has pos=ADJ"),
        ("The cook is glad.", "mine", mine("head[lemma=glad] -det-> dep[lemma=the]"), "dep hangs on “cook” as det"),
        ("I am not very glad.", "mine", mine("head[lemma=glad] -before-> dep[lemma=i]"), "not directly before head"),
        ("I am glad.", "shout", "", "head fails style=capitals"),
        ("It rains :)", "mine", mine("head -symbol-> dep[joy>0.5]", "sentence", "dep"), "was then joy 0.40"),
        ("I am glad. Go. Go.", "mine", mine("head[joy>0.6] -sentence-> dep", "document"), "was then joy 0.50"),
        ("I am glad.", "feeler", mine("head", "role", "experiencer(none)"), "already filled by mine"),
        ("It is far.", "asks", "", "head fails ends=question"),
    ],
)
def test_it_names_what_stopped_the_rule(ask, text, rule, rules, reason):
    diagnosis = ask(text, rule, rules)
    assert not diagnosis.fired
    assert reason in diagnosis.candidates[0].reasons[0]


def test_values_are_those_of_the_moment_when_the_rule_was_tried(ask):
    text = "I am not very glad."  # 0.5 of joy, then 0.75, then sadness
    early = ask(text, "mine", mine("head[emotion=sadness]", "phrase"))
    middle = ask(text, "mine", mine("head[emotion=sadness]"))
    late = ask(text, "mine", mine("head[emotion=joy]", more="after: negation"))
    values = [each.candidates[0].reasons[0].split("was then ")[1].split(",")[0] for each in (early, middle, late)]
    assert values == ["joy 0.50", "joy 0.75", "sadness 0.60"]


def test_it_says_when_there_is_nothing_to_try(ask):
    assert "switched off" in str(ask("Hi.", "negation", "disable: negation"))
    assert "status is empty" in str(ask("", "negation"))
    assert "no mention" in str(ask("Hi.", "feeler"))
    with pytest.raises(InputError, match="did you mean `negation`"):
        ask("Hi.", "negaton")


def test_it_agrees_with_the_trace_on_the_shipped_examples(analyzer):
    for rule in analyzer.profile.rules:
        for example in rule.written.get("examples", ()):
            text = str(example["text"])
            steps = [step for step in analyzer.analyze(text).trace if step.rule == rule.id]
            diagnosis = why_not(analyzer, text, rule.id)
            assert diagnosis.fired == any(not step.blocked_by for step in steps), str(diagnosis)
            if steps and not diagnosis.fired:
                assert any(f"exception {step.blocked_by}:" in str(diagnosis) for step in steps), str(diagnosis)


def test_explain_takes_the_option():
    done = CliRunner().invoke(main, ["explain", "--profile", SMALL, "--why-not", "negation", "I am not only glad."])
    assert "head “glad”, dep “not”\n    blocked by the exception not-only" in done.output
