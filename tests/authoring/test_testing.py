import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from affect_rules import Analyzer, RuleError, load_profile
from affect_rules.authoring.outcomes import describe
from affect_rules.authoring.pins import pin
from affect_rules.authoring.testing import run_tests
from affect_rules.authoring.workspace import Workspace
from affect_rules.cli.main import main

SMALL = str(Path(__file__).parents[1] / "small" / "profile.yaml")
RULE = """
clause:
- id: hedge
  match: head -advmod-> dep[lemma=perhaps]
  unless: {first: "dep[position=first]"}
  result: scale(head, half)
  examples:
"""


@pytest.fixture
def run(analyzer):
    def run(content, name="a.suite.yaml", parser=analyzer.backend, **options):
        stored = {name: content.encode()}
        return run_tests(name, SMALL, stored=stored, make_analyzer=lambda p: Analyzer(p, backend=parser), **options)

    return run


@pytest.mark.parametrize(
    ("case", "kind"),
    [
        ("text: I am furious., emotion: anger", None),
        ("text: I am furious., emotion: Joy | Anger", None),
        ("text: I am furious., emotion: joy", "wrong"),
        ("text: I am furious., emotion: neutral", "noisy"),
        ("text: I am here., emotion: joy", "missing"),
        ("text: I am glad and furious., present: [joy, anger], absent: fear", None),
        ("text: I am glad., present: [anger]", "missing"),
        ("text: I am glad., absent: [joy]", "noisy"),
        ("text: I am glad., intensity: [0.4, 0.6], valence: positive", None),
        ("text: I am glad., intensity: [0.6, 1]", "wrong"),
        ("text: I am glad., valence: zero", "wrong"),
        ("text: I am very glad., stronger_than: I am glad.", None),
        ("text: I am glad., stronger_than: I am here.", None),
        ("text: I am glad., stronger_than: I am glad.", "wrong"),
        ("text: I am furious., stronger_than: I am glad.", "wrong"),
        ("text: I am glad., weaker_than: I am very glad.", None),
        ("text: I am very glad., weaker_than: I am glad.", "wrong"),
        ("text: We are glad., same_as: I am glad.", None),
        ("text: I am very glad., same_as: I am glad.", "wrong"),
        ("text: I am not glad., fires: negation, never_fires: degree", None),
        ("text: I am not only glad., fires: negation", "missing"),
        ("text: I am not glad., never_fires: negation", "noisy"),
        ("text: I am not only glad., blocked_by: negation/not-only", None),
        ("text: I am not glad., blocked_by: not-only", "missing"),
        ("text: The cook is glad., experiencer: The cook, kind: gladness", None),
        ("text: The cook is glad., experiencer: cook", "wrong"),
        ("text: The cook is glad., cause: cook", "missing"),
        ("text: It is far., functions: question", "missing"),
    ],
)
def test_a_case_passes_or_fails_with_a_named_failure(run, case, kind):
    (outcome,) = run(f"- {{{case}}}").outcomes
    assert [failure.kind for failure in outcome.failures] == ([kind] if kind else [])
    assert outcome.status == ("failed" if kind else "passed")


def test_an_example_must_fire_its_rule_or_be_blocked_by_the_exception_it_names(run):
    examples = [
        "text: I am perhaps glad.",
        "text: Perhaps I am glad., blocked_by: first",
        "text: I am glad., never_fires: hedge",
        "text: I am glad., emotion: joy",
        "text: I am perhaps glad., blocked_by: first",
    ]
    report = run(RULE + "".join(f"  - {{{each}}}\n" for each in examples), "mine.yaml")
    assert [[f.kind for f in each.failures] for each in report.outcomes] == [[], [], [], ["missing"], ["noisy"]]


def test_coverage_is_of_the_users_rules_or_else_of_the_profile(run):
    own = run(RULE + "  - {text: I am perhaps glad.}", "mine.yaml")
    assert (own.unexercised_rules, own.unexercised_exceptions) == ([], ["hedge/first"])
    whole = run("- {text: I am not only glad., emotion: joy}")
    assert "negation" in whole.unexercised_rules
    assert whole.unexercised_exceptions == []


def test_with_no_file_the_examples_of_the_profile_run(analyzer):
    report = run_tests(profile=SMALL, make_analyzer=lambda profile: Analyzer(profile, backend=analyzer.backend))
    assert (len(report.outcomes), report.failed, report.unexercised_rules) == (9, [], [])


def test_a_named_file_that_includes_a_shipped_profile_is_the_profile():
    workspace = Workspace("mine.yaml", stored={"mine.yaml": b"include: [aam]"})
    assert [rule.id for rule in workspace.load(workspace.recipe).rules] == [r.id for r in load_profile("aam").rules]


def test_a_template_is_a_case_for_each_combination(run):
    report = run("- {text: '{who} is {how}.', experiencer: '{who}', fill: {who: [She, He], how: [glad, tall]}}")
    assert [(each.case.text, each.status) for each in report.outcomes] == [
        ("She is glad.", "passed"),
        ("She is tall.", "failed"),
        ("He is glad.", "passed"),
        ("He is tall.", "failed"),
    ]


def test_a_known_failure_must_still_fail(run):
    report = run(
        "- {text: Hm., emotion: joy, known_failure: why}\n- {text: I am glad., emotion: joy, known_failure: x}"
    )
    assert [each.status for each in report.outcomes] == ["known", "failed"]


@pytest.mark.parametrize(
    ("case", "message"),
    [
        ("text: Hi, emotion: angre", "did you mean `anger`"),
        ("text: Hi, never_fires: negaton", "did you mean `negation`"),
        ("text: Hi, blocked_by: not-onl", "unknown exception"),
        ("text: Hi", "expects nothing"),
        ("text: Hi, intensity: 0.5", "lowest and the highest"),
        ("text: '{a} {b}', emotion: joy, fill: {a: [x]}", "unknown slot `b`"),
        ("text: '{a}', emotion: joy, fill: {a: []}", "has no words"),
        ("text: Hi, emotion: joy, parse: nonsense", "`parse` cannot be read"),
        ("text: '{a}{b}{c}', emotion: joy, fill: {a: &w [" + "x, " * 99 + "], b: *w, c: *w}", "more than 100,000"),
    ],
)
def test_a_case_that_cannot_mean_anything_is_refused(run, case, message):
    with pytest.raises(RuleError, match=f"a.suite.yaml:1: .*{message}"):
        run(f"- {{{case}}}")


def test_an_empty_suite_is_refused(run):
    with pytest.raises(RuleError, match="holds no case"):
        run("")


def test_a_pinned_case_needs_no_parser_and_keeps_its_cues(run, analyzer):
    small, text = Analyzer(SMALL, backend=analyzer.backend), "I am GLAD now :)\n\nShe isn’t gladd!!"
    (outcome,) = run(pin(small, text), parser=None).outcomes
    assert (outcome.status, outcome.result) == ("passed", small.analyze(text))


def test_the_pinned_tree_decides_and_must_be_of_the_text(run, analyzer):
    case = pin(Analyzer(SMALL, backend=analyzer.backend), "I am not glad.")
    assert run(case.replace("advmod", "dep")).outcomes[0].result.emotion == "joy"
    assert "pin it again" in str(run(case.replace("text: I am", "text: We are")).failed[0].failures[0])


def test_snapshots_are_stored_compared_and_pruned(run, tmp_path):
    name, stored = str(tmp_path / "a.suite.yaml"), tmp_path / "a.suite.snap.json"
    one, two = "- {text: I am glad., snapshot: true}\n", "- {text: I am furious., snapshot: true}\n"
    assert run(one, name).failed[0].failures[0].kind == "missing"
    assert not stored.exists()
    assert [each.updated for each in run(one + two, name, update=True).outcomes] == [True, True]
    run(one + two, name, update=True, only="glad")
    assert run(one + two, name).failed == []
    stored.write_text(stored.read_text("utf-8").replace("joy 0.500", "joy 0.900"), "utf-8")
    assert "joy 0.900" in run(one, name).failed[0].failures[0].expected
    run(one, name, update=True)
    assert list(json.loads(stored.read_bytes())["snapshots"]) == ["I am glad."]


@pytest.mark.parametrize(("content", "message"), [('{"format": 2}', "later release"), ("<<<<<<<", "restore it")])
def test_an_unreadable_snapshot_file_is_never_overwritten(run, tmp_path, content, message):
    (tmp_path / "a.suite.snap.json").write_text(content)
    with pytest.raises(RuleError, match=message):
        run("- {text: Hi, snapshot: true}", str(tmp_path / "a.suite.yaml"), update=True)
    assert (tmp_path / "a.suite.snap.json").read_text() == content


def test_a_failure_shows_the_tree_and_the_trace_or_one_line(run):
    (outcome,) = run('- {text: "I am not glad.\\e\\n", emotion: joy}').failed
    for part in ("a.suite.yaml:1", "expected  joy", "actual    sadness 0.40", "advmod", "remap(head, negated)"):
        assert part in describe(outcome).plain
    assert describe(outcome, terse=True).plain.isprintable()


def test_the_command_exits_1_on_a_failure_or_when_nothing_ran(tmp_path):
    (tmp_path / "a.suite.yaml").write_text("- {text: I am glad., emotion: joy}\n- {text: I am tall., emotion: joy}")
    arguments = ["test", "--profile", SMALL, str(tmp_path)]
    both, one, none = (CliRunner().invoke(main, [*arguments, "-k", words]) for words in ("", "glad", "zzz"))
    assert (both.exit_code, one.exit_code, none.exit_code) == (1, 0, 1)
    assert "1 passed, 1 failed" in both.output
    assert "no case was run" in none.output
