import pytest

from affect_rules.backends.conllu import read_conllu
from affect_rules.tree import Parsed

SENTENCE = "very|advmod|2 happy|root|0 today|obl|2"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"heads": [2, -1, 0]}, "cycle"),
        ({"heads": [0, -1, 1]}, "cycle"),
        ({"heads": [1, 2, 0]}, "head -1"),
        ({"heads": [-1, -1, 1]}, "head -1"),
        ({"heads": [3, -1, 1]}, "head -1"),
        ({"heads": [-2, -1, 1]}, "head -1"),
        ({"heads": [1.0, -1, 1]}, "integer"),
        ({"lemmas": ["very", None, "today"]}, "NoneType"),
        ({"pos": ["X"]}, "one item for each word"),
        ({"ends": [4, 10, 99]}, "inside the text"),
        ({"starts": [5, 0, 11]}, "in order"),
    ],
)
def test_a_broken_tree_is_an_error_row(small, parsed, change, cause):
    good = parsed(SENTENCE)
    bad, after = small.pipe([Parsed(good.text, [good.trees[0]._replace(**change)]), good])
    assert (bad.status, bad.text, after.emotion) == ("error", good.text, "joy")
    assert cause in bad.error


@pytest.mark.parametrize("broken", [Parsed("happy", []), Parsed("happy", None), Parsed("happy", [3]), Parsed(None, [])])
def test_a_parse_with_no_trees_or_no_text_is_an_error_row(small, broken):
    assert small.analyze(broken).status == "error"


def test_unreadable_conllu_says_why(small):
    (result,) = small.pipe(read_conllu(["# text = happy", "1 happy"]))
    assert result.status == "error"
    assert "not valid CoNLL-U" in result.error


def test_a_result_does_not_change_with_the_tree_that_it_came_from(small, parsed):
    mine = parsed(SENTENCE)
    result = small.analyze(mine)
    mine.trees[0].ends[1] = 6
    assert result == small.analyze(parsed(SENTENCE))
