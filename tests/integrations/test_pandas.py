import sys

import pytest

from affect_rules.analyzer import Analyzer
from affect_rules.errors import AffectRulesError, InputError
from affect_rules.integrations.pandas import analyze_column

pd = pytest.importorskip("pandas")


def test_a_column_gives_a_frame_with_its_index(analyzer):
    texts = pd.Series(["I am furious.", None, pd.NA, float("nan"), 5], index=[9, 3, 3, "a", 1])
    frame = analyze_column(texts, analyzer)
    assert frame.index.equals(texts.index)
    assert list(frame["status"]) == ["ok", "empty", "empty", "empty", "error"]
    assert frame.loc[9, list(analyzer.emotions)].to_dict() == analyzer.analyze("I am furious.").scores
    assert frame.loc[9, "emotion"] == "anger"


def test_no_rows_give_the_same_columns_and_types():
    assert analyze_column(pd.Series([], dtype=object)).dtypes.equals(analyze_column(["I am glad."]).dtypes)


def test_a_whole_frame_is_refused_rather_than_read_as_its_names():
    with pytest.raises(InputError, match="one column"):
        analyze_column(pd.DataFrame({"text": ["Hi"]}))


def test_without_pandas_the_error_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(AffectRulesError, match=r"pip install 'affect-rules\[pandas\]'"):
        analyze_column(["Hi"])


def test_a_dask_cluster_gives_the_serial_results_and_each_worker_loads_once(lexicon):
    dd, distributed = pytest.importorskip("dask.dataframe"), pytest.importorskip("distributed")
    analyzer = Analyzer(lexicons=[lexicon])
    lexicon.unlink()
    texts = pd.Series(["It is blorpy.", "I am not happy.", None, "A table."] * 10, index=range(100, 140))
    options = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None, "host": "127.0.0.1"}
    with distributed.LocalCluster(**options) as cluster, distributed.Client(cluster) as client:
        frame = dd.from_pandas(texts, npartitions=8).map_partitions(analyze_column, analyzer).compute()
        places = [client.run(id, analyzer) for _ in range(2)]
    pd.testing.assert_frame_equal(frame, analyze_column(texts, analyzer))
    assert frame.loc[100, "emotion"] == "disgust"
    assert places[0] == places[1] and len(places[0]) == 2
