import subprocess
import sys
from pathlib import Path

import pytest

from affect_rules.authoring.checking import check
from affect_rules.authoring.packs import init

SMALL = str(Path(__file__).parents[1] / "small" / "profile.yaml")


def messages(**files):
    stored = {name.replace("_", "."): content.encode() for name, content in files.items()}
    return [f"{each.file}:{each.line}: {each.message}" for each in check(list(stored), SMALL, stored=stored)]


def test_sound_files_have_no_problems():
    assert check(profile=SMALL) == []


def test_the_loaders_errors_come_together_from_every_kind_of_file():
    found = messages(
        a_yaml="clause: [{id: a, match: 'head[clas=x]', result: head}]", b_csv="term,joy\nx,7", c_yaml="- {txt: Hi}"
    )
    assert [each.split(": ")[0] for each in found] == ["a.yaml:1", "b.csv:2", "c.yaml:1", "c.yaml:1"]


def test_rules_and_exceptions_need_examples():
    found = messages(a_yaml="word:\n- id: a\n  match: head\n  unless: {big: 'head[shape=upper]'}\n  result: head")
    assert [each.split(";")[0] for each in found] == [
        "a.yaml:2: `a` has no example that fires it",
        "a.yaml:4: `big` has no example",
    ]


def test_an_unused_class_is_found_and_one_under_a_used_class_is_not():
    found = messages(a_yaml="classes:\n  idle: {}\n  denial: {is: negator}", b_csv="term,class\nnae,negater")
    assert [each.split(";")[0] for each in found] == [
        "a.yaml:2: no rule or term uses the class `idle`",
        "b.csv:2: no rule or term uses the class `negater`",
    ]


def test_a_duplicate_entry_is_found_and_an_override_is_not():
    found = messages(a_csv="term,pos,joy\nglad,adj,0.9\nzest,noun,0.2\nzest,verb,0.2\nZest,noun,0.4")
    assert found == ["a.csv:5: `zest` (noun) is already at line 3; keep one of the two"]


@pytest.mark.parametrize(
    ("first", "second", "shadowed"),
    [
        ("head -obl-> dep[lemma=a|b]", "head[pos=ADJ] -obl-> dep[lemma=a]", True),
        ("head -obl|obj-> dep[pos!=X]", "head -obj-> dep[pos!=X|SYM, lemma=a]", True),
        ("head -obl-> dep[has det]", "head -obl-> dep[has det[lemma=a]]", True),
        ("head -obl-> dep[strength>0.2 or pos=X]", "head -obl-> dep[strength>0.5]", True),
        ("head -before-> dep[lemma=a]", "head -before-> dep[lemma=a]", True),
        ("head -obl-> dep[lemma=a]", "head -obl-> dep[lemma=a|b]", False),
        ("head -obl-> dep[lemma=a]", "head -obl|obj-> dep[lemma=a]", False),
        ("head[pos=ADJ] -obl-> dep", "head -obl-> dep", False),
        ("head -obl-> dep[lacks det[lemma=a]]", "head -obl-> dep[lacks det[lemma=a|b]]", True),
        ("head -obl-> dep[lacks det]", "head -obl-> dep[lacks det[lemma=a]]", False),
        ("head[pos=ADJ]", "head[pos=ADJ]", False),
    ],
)
def test_a_rule_is_shadowed_only_if_an_earlier_one_always_takes_its_dependent(first, second, shadowed):
    rules = [
        f"- {{id: {i}, match: '{m}', result: head, examples: {{text: x}}}}" for i, m in (("a", first), ("b", second))
    ]
    found = messages(a_yaml="\n".join(["clause:", *rules]))
    assert [each.split(",")[0] for each in found] == ["a.yaml:3: `b` can never fire"] * shadowed


def test_an_exception_lets_a_later_rule_through_and_the_catch_all_does_not():
    rule = "clause: [{id: a, after: %s, match: 'head -advmod-> dep[class=negator]', result: '%s', examples: {text: x}}]"
    assert messages(a_yaml=rule % ("negation", "head")) == []
    assert "since `pass-up`" in messages(a_yaml=rule % ("pass-up", "max(head, dep)"))[0]


def test_check_and_lookup_load_no_parser(tmp_path):
    init(tmp_path)
    script = (
        "import sys; from affect_rules.cli.main import main\n"
        "for arguments in (['check', '.'], ['lookup', 'wept']): main(arguments, standalone_mode=False)\n"
        "assert not {'spacy', 'thinc', 'stanza'} & set(sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert done.stdout.startswith("No problems.\nwept\n")
