import random
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from affect_rules.authoring.cache import CachedBackend, cached
from affect_rules.backends.model import find_pipeline
from affect_rules.tree import Tree

TEXTS = [f"text number {number}" for number in range(200)]


class Parser:
    """One word for each text, with the version as its lemma."""

    def __init__(self, version="1"):
        self.version, self.asked = version, []

    def parse(self, texts):
        self.asked += texts
        return [[Tree([text], [self.version], ["X"], [""], [-1], ["root"], [0], [len(text)])] for text in texts]


@pytest.fixture
def file(analyzer, tmp_path, monkeypatch):
    analyzer.analyze("This loads the parser from the usual cache.")
    assert analyzer.backend.version
    monkeypatch.setenv("AFFECT_RULES_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache" / "parses" / "trees.sqlite"


def test_a_text_is_parsed_once(file):
    parser = Parser()
    assert CachedBackend(parser).parse(["a", "b", "a"]) == Parser().parse(["a", "b", "a"])
    assert CachedBackend(parser).parse(["c", "b"]) == Parser().parse(["c", "b"])
    assert parser.asked == ["a", "b", "c"]


def test_another_parser_never_sees_these_trees(file):
    CachedBackend(Parser("1")).parse(TEXTS)
    assert CachedBackend(Parser("2")).parse(TEXTS) == Parser("2").parse(TEXTS)


def test_results_are_the_same_without_the_cache_into_it_and_out_of_it(analyzer, file):
    texts = ["I am not happy :( Sooo SAD!!!", "", "Great.\n\nThen I was scared.", "half a pair \ud83d", None]
    plain = list(analyzer.pipe(texts))
    assert not file.parent.parent.exists()
    assert list(cached(analyzer).pipe(texts)) == list(cached(analyzer).pipe(texts)) == plain


@pytest.mark.parametrize("seed", range(20))
def test_damage_never_changes_a_parse(file, seed):
    chance = random.Random(seed)
    CachedBackend(Parser()).parse(TEXTS)
    data = bytearray(file.read_bytes())
    for _ in range(chance.choice([1, 30, 1000])):
        data[chance.randrange(len(data))] = chance.randrange(256)
    file.write_bytes(data[: chance.choice([len(data), len(data), chance.randrange(len(data))])])
    assert CachedBackend(Parser()).parse(TEXTS) == Parser().parse(TEXTS)


def test_a_record_under_the_wrong_key_is_not_believed(file):
    CachedBackend(Parser()).parse(["a", "b"])
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("UPDATE parses SET (seal, trees) = (SELECT seal, trees FROM parses WHERE rowid = 1)")
    assert CachedBackend(Parser()).parse(["a", "b"]) == Parser().parse(["a", "b"])


def test_a_ruined_cache_is_begun_again(file):
    file.parent.mkdir(parents=True)
    file.write_text("not a database" * 100)
    parser = Parser()
    for _ in range(3):
        CachedBackend(parser).parse(["a"])
    assert len(parser.asked) <= 2


def test_a_cache_that_cannot_be_made_is_passed_over(file):
    file.parent.parent.write_text("a file")
    assert CachedBackend(Parser()).parse(TEXTS) == Parser().parse(TEXTS)


def test_the_oldest_parses_make_room(file):
    parser = Parser()
    backend = CachedBackend(parser, max_bytes=100_000)
    for batch in range(40):
        backend.parse([f"{batch} {text}" for text in TEXTS[:100]])
    assert file.stat().st_size < 150_000
    parser.asked.clear()
    backend.parse([f"0 {TEXTS[0]}", f"39 {TEXTS[99]}"])
    assert parser.asked == [f"0 {TEXTS[0]}"]


def test_writers_on_separate_connections_share_it(file):
    batches = [TEXTS[start : start + 30] for start in range(0, 200, 10)]
    with ThreadPoolExecutor(4) as pool:
        parses = list(pool.map(lambda batch: CachedBackend(Parser()).parse(batch), batches))
    assert parses == [Parser().parse(batch) for batch in batches]


def test_a_fully_cached_run_never_imports_spacy(tmp_path, monkeypatch):
    script = (
        "import sys; from affect_rules import Analyzer; from affect_rules.authoring.cache import cached;"
        "print(cached(Analyzer(model=sys.argv[1])).analyze('I am furious.').emotion, 'spacy' in sys.modules)"
    )
    command = [sys.executable, "-c", script, str(find_pipeline(None))]
    monkeypatch.setenv("AFFECT_RULES_CACHE", str(tmp_path))
    outputs = [subprocess.check_output(command, text=True).split() for _ in range(2)]
    assert [emotion for emotion, _ in outputs] == ["anger", "anger"]
    assert outputs[1][1] == "False"
