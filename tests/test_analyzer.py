import dataclasses
import gc
import pickle
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice

import numpy as np
import pytest

from affect_rules import Analyzer, InputError, ParserError, analyze
from affect_rules import analyzer as facade

TEXTS = [
    "I am not very happy.",
    "She lied to me, and I am furious!!! :(",
    "The table is brown.",
    "omg i luv it 😂 #sohappy",
    "We were afraid of the storm. But it passed, and what a relief that was.",
    "",
    None,
    "No me gusta nada este hotel, la habitación estaba sucia.",
]


def test_one_import_and_one_call():
    assert analyze("I am so happy today").emotion == "joy"


@pytest.mark.parametrize("missing", ["", " \n\t", None, float("nan"), np.float32("nan"), np.datetime64("NaT")])
def test_a_missing_text_is_empty(analyzer, missing):
    result = analyzer.analyze(missing)
    assert (result.status, result.emotion, result.intensity, result.error) == ("empty", "neutral", 0, None)


def test_the_missing_values_of_pandas_are_empty(analyzer):
    pandas = pytest.importorskip("pandas")
    assert [result.status for result in analyzer.pipe([pandas.NA, pandas.NaT])] == ["empty", "empty"]


@pytest.mark.parametrize("bad", [5, b"happy", ["happy"], {"text": "happy"}, np.arange(3), InputError("a torn row")])
def test_a_bad_row_is_marked_and_the_others_go_on(analyzer, bad):
    results = list(analyzer.pipe(["I am happy", bad, "I am sad"]))
    assert [(result.status, result.emotion) for result in results] == [
        ("ok", "joy"),
        ("error", "neutral"),
        ("ok", "sadness"),
    ]
    assert results[1].error


def test_every_status_has_the_same_keys(analyzer):
    results = [result.to_dict() for result in analyzer.pipe([*TEXTS, 5])]
    assert {result["status"] for result in results} == {"ok", "empty", "not_english", "error"}
    assert len({(*result, *result["scores"]) for result in results}) == 1


class Failing:
    version = "failing"

    def __init__(self, backend, error):
        self.backend, self.error = backend, error

    def parse(self, texts):
        if any("poison" in text for text in texts):
            raise self.error
        return self.backend.parse(texts)


def test_a_text_that_breaks_the_parser_fails_alone(analyzer):
    failing = Analyzer(analyzer.profile, backend=Failing(analyzer.backend, RuntimeError("choked")))
    results = list(failing.pipe(["I am happy", "poison", "I am sad"]))
    assert [result.status for result in results] == ["ok", "error", "ok"]
    assert "choked" in results[1].error


def test_a_missing_parser_stops_the_run(analyzer):
    with pytest.raises(ParserError):
        Analyzer(analyzer.profile, backend=Failing(analyzer.backend, ParserError("no model"))).analyze("poison")


def test_a_text_over_the_limit_is_refused_with_the_limit(analyzer):
    assert facade.MAX_CHARACTERS > 10_000_000
    result = analyzer.analyze("a" * (facade.MAX_CHARACTERS + 1))
    assert result.status == "error"
    assert f"{facade.MAX_CHARACTERS:,}" in result.error


def test_the_savings_made_for_a_long_text_change_no_result(analyzer, monkeypatch):
    expected = [result.to_dict() for result in analyzer.pipe(TEXTS)]
    monkeypatch.setattr("affect_rules.analyzer.LONG_TEXT", 0)
    monkeypatch.setattr("affect_rules.engine.pipeline.LONG_TEXT", 0)
    monkeypatch.setattr("affect_rules.engine.derivation._MANY_SENTENCES", 0)
    assert [result.to_dict() for result in analyzer.pipe(TEXTS)] == expected


def test_pipe_refuses_a_single_text(analyzer):
    with pytest.raises(InputError, match="call analyze"):
        analyzer.pipe("I am happy")


def test_pipe_is_lazy_and_in_order(analyzer):
    endless = (f"I have {number} cats" for number in count())
    assert [result.text for result in islice(analyzer.pipe(endless), 300)] == [f"I have {n} cats" for n in range(300)]


def test_rows_read_before_the_source_fails_are_not_lost(analyzer):
    def rows():
        yield "I am happy"
        raise OSError("the disk is gone")

    results = analyzer.pipe(rows())
    assert next(results).emotion == "joy"
    with pytest.raises(OSError, match="disk"):
        next(results)


def test_a_text_gives_the_same_result_alone_and_in_any_batch(analyzer):
    alone = [Analyzer(analyzer.profile).analyze(text) for text in TEXTS]
    assert list(analyzer.pipe(TEXTS)) == alone
    assert list(analyzer.pipe(TEXTS[::-1] * 40)) == alone[::-1] * 40


def test_threads_may_share_an_analyzer(analyzer):
    shared, texts = Analyzer(analyzer.profile), TEXTS * 20
    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(lambda text: shared.analyze(text).to_dict(), texts))
    assert found == [result.to_dict() for result in analyzer.pipe(texts)]


def test_an_analyzer_pickles_with_the_users_files(tmp_path):
    mine = tmp_path / "mine.csv"
    mine.write_text("term,fear\nblorfy,0.9\n")
    state = pickle.dumps(Analyzer(lexicons=[mine]))
    mine.unlink()
    assert pickle.loads(state).analyze("I feel blorfy").emotion == "fear"
    assert analyze("I feel blorfy").emotion == "neutral"


def test_a_result_pickles_whole_and_without_the_engine(analyzer):
    result = analyzer.analyze(TEXTS[1])
    state = pickle.dumps(result)
    assert (pickle.loads(state), pickle.loads(state).explain()) == (result, result.explain())
    assert b"engine" not in state


def test_a_result_cannot_be_changed(analyzer):
    result = analyzer.analyze(TEXTS[0])
    with pytest.raises(dataclasses.FrozenInstanceError):
        result.emotion = "joy"
    for scores in (result.scores, result.sentences[0].scores, result.trace[0].after):
        with pytest.raises(TypeError):
            scores["joy"] = 1
    result.to_dict()["trace"][0]["after"].clear()
    assert result == analyzer.analyze(TEXTS[0])


def test_results_are_freed_without_the_cycle_collector(analyzer):
    parses = [facade.Parsed(result.text, result.trees) for result in analyzer.pipe(TEXTS[:5])]
    gc.collect()
    gc.disable()
    try:
        for result in analyzer.pipe(parses):
            result.to_dict()
        assert gc.collect() == 0
    finally:
        gc.enable()
