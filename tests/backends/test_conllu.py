from itertools import cycle, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from affect_rules.backends.conllu import Unreadable, read_conllu, write_conllu
from affect_rules.tree import Parsed


def row(number, form, head="_", relation="_", misc="_"):
    return f"{number}\t{form}\t_\t_\t_\t_\t{head}\t{relation}\t_\t{misc}"


def spans(parsed):
    (tree,) = parsed.trees
    return [parsed.text[start:end] for start, end in zip(tree.starts, tree.ends, strict=True)]


GOOD = [
    *(row(1, "I", 4, "nsubj:outer"), row("2-3", "don't"), row(2, "do", 4, "aux"), row(3, "n't", 4, "advmod")),
    *(row(4, "care", 0, "root", "SpaceAfter=No"), row("4.1", "much"), row(5, "!", 4, "novel")),
]


def test_words_point_into_the_text_comment():
    (parsed,) = read_conllu(["# text = I   don't care !", *GOOD])
    assert parsed.text == "I   don't care !"
    assert spans(parsed) == ["I", "do", "n't", "care", "!"]
    assert parsed.trees[0].relations == ["nsubj", "aux", "advmod", "root", "dep"]


@pytest.mark.parametrize("comments", [[], ["# text = Something else"]])
def test_a_missing_or_wrong_text_is_rebuilt(comments):
    (parsed,) = read_conllu([*comments, *GOOD])
    assert parsed.text == "I don't care!"
    assert spans(parsed) == ["I", "do", "n't", "care", "!"]


def test_words_that_do_not_spell_their_token_share_its_span():
    (parsed,) = read_conllu([row("1-2", "won't"), row(1, "will", 0, "root"), row(2, "not", 1, "advmod")])
    assert spans(parsed) == ["won't", "won't"]
    assert list(read_conllu(write_conllu(parsed).splitlines())) == [parsed]


def test_line_ends_a_byte_order_mark_and_stray_comments_change_nothing():
    lines = ["\ufeff# newdoc", "", " ", *GOOD, "", "", "# the end"]
    assert list(read_conllu(f"{line}\r\n" for line in lines)) == list(read_conllu(GOOD))


def test_reading_is_streamed():
    assert len(list(islice(read_conllu(cycle([*GOOD, ""])), 3))) == 3


@pytest.mark.parametrize(
    "lines", [["plain words"], ["1\tshort"], [row("x", "a")], [row(1, "a", "one")], [row(1, "a")], GOOD + GOOD, []]
)
def test_an_unreadable_sentence_is_marked_and_the_rest_go_on(lines):
    before, bad, after = read_conllu([*GOOD, "", "# text = Broken", *lines, "", *GOOD])
    assert isinstance(bad, Unreadable)
    assert (bad.text, bad.trees) == ("Broken", ())
    assert "line 9" in bad.problem
    assert before == after


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(-1, 9), st.sampled_from(["root", "obj", "_"])), min_size=1, max_size=8))
def test_cycles_and_missing_or_extra_roots_are_repaired(assert_well_formed, arcs):
    (parsed,) = read_conllu([row(number, "word", *arc) for number, arc in enumerate(arcs, 1)])
    assert_well_formed(parsed.trees[0])


@settings(max_examples=200, derandomize=True, deadline=None)
@given(
    st.lists(st.lists(st.sampled_from(["0", "1", "2", "1-2", "_", "", "a", "#"]), min_size=7, max_size=11), max_size=4)
)
def test_any_table_is_read_or_marked(assert_well_formed, table):
    for parsed in read_conllu(map("\t".join, table)):
        assert bool(parsed.trees) != isinstance(parsed, Unreadable)
        for tree in parsed.trees:
            assert_well_formed(tree)


def test_a_written_parse_reads_back(backend):
    texts = ["I can't say I'm thrilled, honestly.", "We waited. Nobody came!"]
    one, two = map(Parsed, texts, backend.parse(texts))
    assert list(read_conllu(write_conllu(one).splitlines())) == [one]
    assert [parsed.text for parsed in read_conllu(write_conllu(two).splitlines())] == ["We waited.", "Nobody came!"]
