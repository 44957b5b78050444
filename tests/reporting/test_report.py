import json
import re
from datetime import date

import pytest

from affect_rules import InputError
from affect_rules.reporting import gathering, phrases, summarize, summarize_file

ANGRY, HAPPY, SAD, AFRAID, PLAIN = "I am furious.", "I am happy.", "I am sad.", "I am terrified.", "The door is shut."


@pytest.fixture(scope="module")
def summed(analyzer):
    return lambda texts, **options: summarize(analyzer.pipe(texts), **options)


def test_each_text_counts_once_and_other_rows_are_set_aside(summed):
    report = summed([ANGRY, ANGRY, HAPPY, PLAIN, "", 7])
    assert report.statuses == {"ok": 4, "empty": 1, "error": 1}
    assert report.overall.to_dict()["counts"] == {"anger": 2, "joy": 1, "neutral": 1}
    assert "row 6" in report.warnings[0]


def test_each_group_has_its_top_three(summed):
    texts = [ANGRY] * 3 + [SAD] * 2 + [HAPPY, AFRAID, PLAIN, HAPPY, SAD, SAD]
    report = summed(texts, by=["Billing"] * 7 + [" billing ", 3.0, None, float("nan")])
    assert {name: tally.top for name, tally in report.groups.items()} == {
        "Billing": ["anger", "sadness", "fear"],
        "": ["sadness"],
        "3": ["joy"],
    }


def test_one_group_may_be_typed_in_several_ways(summed):
    report = summed([HAPPY] * 6, by=["Café", "cafe\u0301", "Café.", "Ｃａｆé", "C", "C++"])
    assert {name: tally.texts for name, tally in report.groups.items()} == {"Café": 4, "C": 1, "C++": 1}


def test_time_has_no_gaps_and_says_what_it_left_out(summed):
    report = summed([ANGRY, HAPPY, SAD], time=["3 Jan 2024", "21/01/2024", "soon"], period="week")
    assert [(start.day, tally.top) for start, tally in report.periods.items()] == [
        (1, ["anger"]),
        (8, []),
        (15, ["joy"]),
    ]
    assert report.undated == 1
    assert "“soon” in row 3" in report.warnings[0]


@pytest.mark.parametrize(
    ("last", "period", "count"),
    [
        ("2024-01-31", "day", 31),
        ("2024-06-30", "week", 26),
        ("2025-12-31", "month", 24),
        ("2029-12-31", "quarter", 24),
        ("2063-01-01", "year", 40),
        ("February 2024", "month", 2),
    ],
)
def test_the_period_suits_the_dates(summed, last, period, count):
    report = summed([ANGRY, HAPPY], time=[date(2024, 1, 1), last])
    assert (report.period, len(report.periods)) == (period, count)
    assert "Mood over time" in report.to_html()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"time": ["a", "b"]}, "holds no dates"),
        ({"time": ["2024-01", "2024-02"], "period": "day"}, "only the month"),
        ({"time": ["0001-01-01", "9999-12-31"], "period": "day"}, "longer --period"),
        ({"time": [], "period": "weak"}, "did you mean `week`"),
        ({"by": ["a"]}, "as many values"),
        ({"by": ["a", "b", "c"]}, "as many values"),
        ({"by": "ab"}, "summarize_file"),
    ],
)
def test_what_cannot_be_counted_is_refused(summed, options, message):
    with pytest.raises(InputError, match=message):
        summed([ANGRY, HAPPY], **options)


def test_causes_are_counted_without_their_prepositions_and_articles(summed):
    report = summed(
        [
            "I am furious about the delay.",
            "I am furious because of this Delay. I am furious about the delay.",
            "I was frightened by your delay.",
            "I am furious about it.",
            "I am furious about no refund.",
        ]
    )
    assert report.causes == [("delay", 3, "anger"), ("no refund", 1, "anger")]


def test_targets_are_counted(summed):
    assert summed(["I am furious at the courier."] * 2).targets == [("courier", 2, "anger")]


def test_memory_is_bounded(summed, monkeypatch):
    monkeypatch.setattr(phrases, "MAX_PHRASES", 4)
    monkeypatch.setattr(gathering, "MAX_GROUPS", 4)
    things = ["delay", "delay", "noise", "price", "bill", "queue", "menu", "delay"]
    texts = [f"I am furious about the {thing}." for thing in things]
    report = summed(texts)
    assert report.causes[0] == ("delay", 3, "anger")
    assert len(report.causes) <= 4
    assert len(report.examples["anger"]) == 3
    with pytest.raises(InputError, match="more than 4 groups"):
        summed(texts, by=range(8))


def test_a_long_document_has_an_arc(summed):
    (arc,) = summed([HAPPY, " ".join([SAD] * 30 + [HAPPY] * 31)]).arcs
    assert (arc.row, arc.length, sum(part.texts for part in arc.parts)) == (2, 61, 61)
    assert (arc.parts[0].top, arc.parts[-1].top) == (["sadness"], ["joy"])
    assert arc.highest.words == HAPPY


def test_the_lines_of_a_text_file_have_an_arc(analyzer):
    report = summarize_file("\n".join([SAD] * 8 + [""] + [HAPPY] * 8).encode(), analyzer, input_format="text")
    assert [(arc.row, arc.length) for arc in report.arcs] == [(None, 16)]
    assert "From first to last" in report.to_html()


def test_doubtful_dates_in_a_file_are_refused_before_any_analysis():
    with pytest.raises(InputError, match="--date-order"):
        summarize_file(b"text,when\nhello,01/02/2024\n", analyzer=object(), time="When", input_format="csv")


def test_the_page_stands_alone_and_shows_text_as_text(summed):
    hostile = '<img src="x"></style><script>'
    texts = [f"I am furious about {hostile}"] * 10 + [HAPPY] * 10
    html = summed(texts, by=[hostile] * 10 + ["app"] * 10, time=["2024-01-01"] * 19 + [hostile]).to_html(hostile)
    assert not re.search(r"<(script|img|link)|url\(", html)
    assert re.search(r"Most negative group</dt><dd><b>&lt;img", html)
    assert html.count('class="ar-result"') == 2


def test_the_data_has_the_same_keys_for_no_rows(summed):
    full, empty = summed([ANGRY], by=["a"], time=["2024-01-01"]), summed([], by=[], time=[])
    assert json.loads(json.dumps(full.to_dict())).keys() == empty.to_dict().keys()
    assert "0 texts analyzed" in empty.to_html()
