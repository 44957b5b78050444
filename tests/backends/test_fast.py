import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from threadpoolctl import threadpool_info, threadpool_limits

from affect_rules.backends.fast import is_checked_pipeline, network, words
from affect_rules.backends.fast.pipeline import FastPipeline
from affect_rules.backends.model import find_pipeline
from affect_rules.backends.spacy_doc import doc_trees

SENTENCES = (
    "I can't believe you'd do that to me!",
    "Y'all ain't gonna like what Dr. Patel said about the U.S. figures (down 3.5%).",
    "What did she think he was so afraid of?",
    "A letter arrived yesterday that made everyone in the office furious.",
    "im so done w/ this, dont even ask :(",
    "Let's go, there's nothin' left for us here... c'mon.",
    'The well-known critic called it "a mess", i.e. not worth $20.',
    "Visit www.example.com or write to help@example.com by 5pm.",
    "The children were running, laughing and throwing leaves at their grandparents' café.",
    "WHY is it ALWAYS me who’s gotta wait?!",
    "Who do you want to talk to about the geese, the mice, etc.?",
)


@pytest.fixture(scope="module")
def texts():
    """The sentences, joined up, and with words changed at random so that the parser meets hard choices."""
    chance = random.Random(1)
    chunks = " ".join(SENTENCES).split()
    made = [" ".join(chance.choices(SENTENCES, k=chance.randint(1, 3))).split() for _ in range(400)]
    changed = [[chance.choice(chunks) if chance.random() < 0.2 else chunk for chunk in text] for text in made]
    return [*SENTENCES, *map(" ".join, changed)]


@pytest.fixture(scope="module")
def fast():
    if not is_checked_pipeline(folder := find_pipeline(None)):
        pytest.skip("another release of the model is installed")
    return FastPipeline(folder)


def rows(trees):
    return {row for tree in trees for row in zip(*tree, strict=True)}


def test_it_gives_spacys_own_words_tags_lemmas_and_trees(fast, nlp, texts):
    expected = [rows(doc_trees(doc)) for doc in nlp.pipe(texts)]
    same = sum(len(theirs & rows(ours)) for theirs, ours in zip(expected, fast(texts), strict=True))
    assert same >= 0.999 * sum(map(len, expected)) > 9000


def test_a_text_parses_the_same_alone_and_in_any_batch(fast, texts):
    alone = [fast([text])[0] for text in texts]
    assert fast(texts) == alone
    assert fast(texts[::-3]) == alone[::-3]


def test_close_calls_are_settled_alone(fast, texts, monkeypatch):
    expected = fast(texts[:20])
    monkeypatch.setattr(network, "SAFE_MARGIN", 1e6)
    encode_many = fast._network.encode_many
    monkeypatch.setattr(fast._network, "encode_many", lambda embedded: -encode_many(embedded))
    assert fast(texts[:20]) == expected


def test_words_are_forgotten_at_capacity_and_trees_stay_the_same(fast, texts, monkeypatch):
    expected = fast(texts)
    monkeypatch.setattr(words, "CAPACITY", 50)
    assert fast(texts[:1]) == expected[:1]
    assert len(fast._words.forms) < 50


def test_an_interrupted_parse_spoils_no_later_one(fast, nlp, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    text = "Wombats grumble."
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(fast._ruler, "word_mask", interrupt)
        fast([text])
    assert fast([text]) == [doc_trees(nlp(text))]


def test_threads_can_share_it_and_the_blas_setting_is_left_alone(fast, texts):
    with threadpool_limits(2, "blas"), ThreadPoolExecutor(4) as pool:
        before = threadpool_info()
        assert [trees for (trees,) in pool.map(fast, [[text] for text in texts[:60]])] == fast(texts[:60])
        assert threadpool_info() == before


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(st.text(max_size=40), max_size=4))
def test_any_text_gives_trees_that_cover_it(fast, assert_well_formed, batch):
    for text, trees in zip(batch, fast(batch), strict=True):
        assert "".join(form for tree in trees for form in tree.forms) == "".join(text.split())
        for tree in trees:
            assert_well_formed(tree)
            assert [text[start:end] for start, end in zip(tree.starts, tree.ends, strict=True)] == tree.forms
