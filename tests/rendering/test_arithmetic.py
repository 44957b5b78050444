import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from affect_rules.rendering.account import account
from affect_rules.rendering.arithmetic import explain
from affect_rules.rendering.tree import draw
from affect_rules.tree import Parsed, Tree


def test_an_explanation_reads_like_arithmetic(analyze):
    assert analyze("I am not very happy.").explain().splitlines() == [
        "I am not very happy.                        sadness 0.38",
        "  because “not very happy” sadness 0.38; experiencer “I”",
        "",
        "  word    happy           words.yaml:8      joy 0.50",
        "  phrase  very happy      intensifier ×1.5  joy 0.75",
        "  clause  not very happy  negation          sadness 0.38",
    ]


def test_a_blocked_rule_names_its_exception(analyze):
    assert "blocked by not-only" in analyze("I am not only happy.").explain()


def test_a_weak_cue_is_shown_only_if_it_adds_to_the_verdict(analyze):
    result = analyze("I am happy in the garden at night.")
    assert "joy 0.10" in result.explain()
    assert "fear" not in result.explain()
    assert "2 steps left out" in result.explain()
    assert "fear 0.10" in result.explain(everything=True)


def test_a_strong_cue_that_came_to_nothing_is_shown(analyze):
    lines = analyze("I am not angry.").explain().splitlines()
    assert lines[1].endswith("anger 0.60")
    assert lines[2].split()[-2:] == ["negation", "nothing"]


def test_everything_has_a_row_and_a_source_for_each_step(analyze):
    result = analyze("I am very happy in the garden. She is angry.")
    assert [row.step for row in account(result, everything=True).rows] == list(result.trace)
    assert all(step.source in result.explain(everything=True) for step in result.trace)


def test_a_long_text_shows_the_sentence_that_decided_it(analyze):
    result = analyze("I am happy. " * 200 + "We are very happy. " + "I am happy. " * 200)
    rows = account(result).rows
    assert [row.rule for row in rows] == ["words.yaml:8", "intensifier"]
    assert len(result.explain()) < 600


def test_each_emotion_of_a_long_text_is_traced_to_its_own_sentence(analyze):
    result = analyze("I am happy and angry. " * 10 + "I am very happy. I am very angry.")
    assert [row.words for row in account(result).rows if row.step.stage == "word"] == ["happy", "angry"]


def test_one_cue_is_followed_until_it_meets_another(analyze):
    rows = account(analyze("I am very happy in the garden.")).rows
    assert [row.words for row in rows][:3] == ["happy", "very happy", "garden"]


def test_calibration_does_not_bring_back_the_weak_cues(calibrated):
    rows = account(calibrated("I am happy at night.")).rows
    assert [(row.rule, row.amounts) for row in rows] == [
        ("words.yaml:8", [("joy", 0.5)]),
        ("calibration", [("joy", 0.4)]),
    ]


def test_a_weak_cue_that_a_table_turns_into_the_verdict_is_shown(calibrated):
    assert "night" in [row.words for row in account(calibrated("I am guilty at night.")).rows]


def test_a_cue_that_a_table_counts_against_the_verdict_is_shown(calibrated):
    assert "angry" in [row.words for row in account(calibrated("I am happy and angry.")).rows]


def test_so_is_a_weak_one_that_a_sentence_rule_counts_against_it(crowded):
    result = crowded("I am happy at night.")
    assert result.intensity == 0.45
    assert "night" in [row.words for row in account(result).rows]


WORDS = st.sampled_from(["I am", "not", "very", "happy", "angry", "in the garden", "at night", "and", "only", "."])


@settings(max_examples=60, derandomize=True, deadline=None)
@given(words=st.lists(WORDS, min_size=1, max_size=14))
def test_the_rows_shown_arrive_at_the_verdict(analyze, calibrated, words):
    for result in (analyze(" ".join(words)), calibrated(" ".join(words))):
        rows = [row for row in account(result).rows if not row.step.blocked_by]
        for emotion in result.emotions:
            assert any((emotion, result.scores[emotion]) in row.amounts for row in rows)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no text"),
        (12, "expected text, not int"),
        ("The door is shut.", "No word or symbol here carries emotion"),
        ("It is night.", "The strongest is fear 0.10"),
        ("A sturdy case.", "neutral, valence +0.40"),
    ],
)
def test_a_verdict_of_no_emotion_says_why(analyze, text, message):
    assert message in analyze(text).explain()


def test_control_characters_are_never_printed(analyze):
    result = analyze("I am \x1b[2J happy\x07 about \u202e this \ud800.")
    for text in (explain(result), explain(result, True), draw(result), draw(result, everything=True)):
        assert all(line.isprintable() for line in text.plain.split("\n"))
    assert "\\x1b[2J" in result.explain()


def test_wide_characters_align(analyze):
    rows = [line for line in analyze("I am happy in the 漢字 garden.").explain().splitlines()[2:] if "joy" in line]
    assert any("漢字" in row for row in rows)
    assert len({cell_len(row[: row.index("joy")]) for row in rows}) == 1


def test_a_contraction_is_quoted_whole(analyze):
    assert "“don't like”" in analyze("I don't like it.").explain()


def test_an_unpickled_result_explains_itself_alike(analyze):
    result = analyze("I am not very happy.")
    copy = pickle.loads(pickle.dumps(result))
    assert (copy.explain(), copy.to_html()) == (result.explain(), result.to_html())


def test_the_tree_shows_each_word_under_its_head_with_its_rules(analyze):
    assert draw(analyze("I am not happy")).plain.splitlines() == [
        "  happy   root    ADJ   joy 0.50",
        "  ├─ I    nsubj   PRON  [subject]",
        "  ├─ am   cop     AUX",
        "  └─ not  advmod  PART  [negation]",
    ]


def test_a_deep_tree_is_drawn_in_lines_of_bounded_length(analyze):
    size = 1500
    starts = range(0, 2 * size, 2)
    labels = (["a"] * size, ["a"] * size, ["X"] * size, [""] * size)
    tree = Tree(*labels, range(-1, size - 1), ["root"] + ["dep"] * (size - 1), starts, [at + 1 for at in starts])
    result = analyze(Parsed("a " * size, [tree]))
    lines = draw(result).plain.splitlines()
    assert len(lines) == size
    assert max(map(len, lines)) < 100
    assert "is not drawn" in result.to_html()
