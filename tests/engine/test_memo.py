from affect_rules.engine import memo


def test_a_memo_stays_small_over_any_stream(monkeypatch):
    monkeypatch.setattr(memo, "_MOST_ITEMS", 10)
    lengths = memo.Memo(len)
    assert [lengths["a" * n] for n in range(100)] == list(range(100))
    assert len(lengths) <= 10


def test_a_long_text_is_not_kept():
    lengths = memo.Memo(len)
    assert lengths["a" * 10_000] == 10_000
    assert not lengths
