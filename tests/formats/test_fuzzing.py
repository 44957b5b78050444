"""Whatever is done to a file, nothing but the product's own error comes out."""

import random
import re
from pathlib import Path

import pytest

from affect_rules import AffectRulesError, Analyzer
from affect_rules.authoring.checking import check
from affect_rules.authoring.testing import run_tests
from affect_rules.sources.shelf import Sealed

FILES = {file.name: file.read_bytes() for file in sorted((Path(__file__).parent / "v1").iterdir())}
ROUNDS = 150
_PIECE = re.compile(rb"[\w.-]+|\s+|.", re.DOTALL)
_SCRAPS = [
    *rb"[ ] { } ( ) , : | * &a *a ! ? < > = \" ' # - _ 0 -1 1e999 nan {} [] '' <x> --- none head dep".split(),
    *(b"\n", b"\t", b"\0", b"\xff", b"\xef\xbb\xbf", rb'"\ud800"', rb'"\0"', "²é😀".encode(), b"9" * 5000),
    *_PIECE.findall(b"".join(FILES.values())),
]


def mutated(data, chance):
    pieces = _PIECE.findall(data)
    for _ in range(chance.choice((1, 1, 2, 4))):
        at = chance.randrange(len(pieces))
        pieces[at : at + chance.randrange(2)] = chance.choices(_SCRAPS[: chance.choice((40, None))], k=1)
        if chance.random() < 0.2:
            del pieces[at : at + chance.randrange(8)]
    return b"".join(pieces)


@pytest.mark.parametrize("name", FILES)
def test_a_damaged_file_works_or_is_refused(name, analyzer):
    chance, refused = random.Random(name), 0
    for _ in range(ROUNDS):
        stored = Sealed({**FILES, name: mutated(FILES[name], chance)})
        try:
            assert all(str(problem) for problem in check("cases.suite.yaml", "rules.yaml", stored=stored))
            run_tests(
                "cases.suite.yaml",
                "rules.yaml",
                stored=stored,
                make_analyzer=lambda p: Analyzer(p, backend=analyzer.backend),
            )
        except AffectRulesError as error:
            refused += bool(str(error))
    assert 0 < refused < ROUNDS
