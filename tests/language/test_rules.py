from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from affect_rules import RuleError, load_profile
from affect_rules.language.syntax import parse, show
from affect_rules.sources.nodes import placed

SMALL = str(Path(__file__).parents[1] / "small" / "profile.yaml")


def problems(content, **others):
    with pytest.raises(RuleError) as raised:
        load_profile(SMALL, "a.yaml", stored={"a.yaml": content.encode(), **others})
    return raised.value.problems


def rule(match="head -obj-> dep", result="head", stage="clause"):
    return f"{stage}:\n- id: a\n  match: {match}\n  result: {result}\n"


@pytest.mark.parametrize(
    ("content", "line", "message", "under_caret"),
    [
        (rule("head -advmd-> dep"), 3, "did you mean `advmod`", "advmd"),
        (rule("head[clas=negator]"), 3, "did you mean `class`", "clas"),
        (rule("head[class=negater]"), 3, "did you mean `negator`", "negater"),
        (rule("head[pos=ADJE]"), 3, "did you mean `ADJ`", "ADJE"),
        (rule("head[nxt[pos=X]]"), 3, "did you mean `next`", "nxt"),
        (rule("head[lemma=a b]"), 3, "expected `,`", "b]"),
        (rule("head <-obj- dep"), 3, "only a role rule", "obj"),
        (rule("head -symbol-> dep"), 3, "put it under sentence", "symbol"),
        (rule("head -obj|before-> dep"), 3, "not both", "obj"),
        (rule("head", "dep"), 4, "unknown value `dep`", "dep"),
        (rule("head -before-> dep", "dep"), 4, "not the value of `dep`", "dep"),
        (rule(result="scale(head)"), 4, "scale(value, factor)", "scale"),
        (rule(result="scale(head, 11)"), 4, "from 0 to 10", "11"),
        (rule(result="remap(head, negate)"), 4, "did you mean `negated`", "negate"),
        (rule(result="eval(head)"), 4, "unknown function", "eval"),
        (rule(result="sum(head, {joy 2})"), 4, "from 0 to 1", "joy"),
        (rule(result="reason(dep)", stage="role"), 4, "unknown role", "reason"),
        (rule() + "  before: degree", 5, "is a phrase rule", "degree"),
        (rule() + "  match: head", 5, "given twice", "match"),
        ("disable: negaton", 1, "did you mean `negation`", "negaton"),
        ("clauses: []", 1, "did you mean `clause`", "clauses"),
        ("emotions: [neutral]", 1, "cannot name an emotion", "neutral"),
        ("format: 2", 1, "later release", "2"),
    ],
)
def test_a_mistake_is_named_with_its_line_and_a_caret(content, line, message, under_caret):
    (problem,) = problems(content)
    assert (problem.file, problem.line) == ("a.yaml", line)
    assert message in problem.message
    assert problem.excerpt[problem.caret :].startswith(under_caret)


@pytest.mark.parametrize(
    ("content", "remedy"),
    [("```yaml\ndoc: a\n```", "code fence"), ("factors:\n\ta: 1", "not tabs"), ("doc:\xa0a\nformat: 1", "no-break")],
)
def test_broken_yaml_names_the_usual_causes(content, remedy):
    assert remedy in problems(content)[0].message


def test_all_mistakes_come_at_once():
    assert len(problems(rule("head[clas=x] -objj-> dep", "scal(head)") + "factors: {a: x}")) == 4


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
HOSTILE = {
    "nested more than 20 levels": "[" * 30 + "]" * 30,
    "nest": "[" * 100_000,
    "aliases repeat more than": BOMB,
    "larger than 2 MB": "# " * 1_000_001,
    "has no anchor": "a: &a [*a]",
    "longer than 10,000 characters": rule("head[lemma=" + "a|" * 100_000 + "a]"),
    "nested more than 12 levels": rule("head" + "[next" * 500 + "]" * 500),
    "include cycle: a.yaml -> b.yaml -> a.yaml": "include: b.yaml",
    "at most 100 emotions": f"emotions: [{', '.join(f'e{n}' for n in range(5000))}]",
    "unknown key `run`": "run: !!python/object/apply:builtins.print [hi]",
}


@pytest.mark.parametrize("message", HOSTILE)
def test_a_hostile_file_is_refused(message):
    assert message in problems(HOSTILE[message], **{"b.yaml": b"include: ./a.yaml"})[0].message


def test_suggestions_stop_when_mistakes_are_many():
    found = problems(f"disable: [{', '.join(f'negation{n}' for n in range(5000))}]")
    assert (len(found), sum("did you mean" in each.message for each in found)) == (5000, 50)


def test_the_encoding_is_utf8_or_utf16():
    content = "doc: naïve\ndisable: negation"
    assert len(load_profile(SMALL, "a.yaml", stored={"a.yaml": content.encode("utf-16")}).rules) == 7
    with pytest.raises(RuleError, match=r"a\.yaml:1: .*save it as UTF-8"):
        load_profile(SMALL, "a.yaml", stored={"a.yaml": content.encode("cp1252")})


TESTS = st.recursive(
    st.sampled_from(["lemma=a|b", "pos!=X", 'form="a, \\"b"', "joy>0.5", "has obj|nmod:poss", "lacks det"]),
    lambda inner: (
        st.builds("next[{}]".format, inner)
        | st.builds("has obj[{}, {}]".format, inner, inner)
        | st.builds("not ({} or {})".format, inner, inner)
        | st.builds("({}, {})".format, inner, inner)
    ),
    max_leaves=5,
)


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(TESTS)
def test_a_test_is_shown_as_it_would_be_written(text):
    def shown(written):
        return show(parse(placed(f"head[{written}]", "a", 1), "pattern", []).head.tests[0])

    assert shown(shown(text)) == shown(text)
