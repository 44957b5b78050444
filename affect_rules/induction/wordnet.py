"""A folder of WordNet's database files, read through NLTK."""

from __future__ import annotations

import io
import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from affect_rules.errors import InputError, require
from affect_rules.lexicon.entries import ANY

POS_OF_LETTER = {"a": "adj", "s": "adj", "r": "adv", "n": "noun", "v": "verb"}
_LETTERS = {"adj": "a", "adv": "r", "noun": "n", "verb": "v"}
_COMMON_SENSES = 2  # WordNet lists a word's senses by frequency, and the rare ones lead astray
_LEXICOGRAPHER_FILES = 100  # they are numbered with two digits


class Relative(NamedTuple):
    word: str
    pos: str
    gloss: str


class WordNet:
    def __init__(self, reader: Any) -> None:
        self._reader = reader

    def relatives(self, word: str, pos: str = ANY) -> Iterator[Relative]:
        """Synonyms, like adjectives, narrower terms and derived words, of the word's common senses. No names."""
        for sense in self._senses(word, pos, _COMMON_SENSES):
            near = [sense, *sorted(sense.similar_tos()), *sorted(sense.hyponyms())]
            derived = [other for lemma in sense.lemmas() for other in sorted(lemma.derivationally_related_forms())]
            for lemma in (*(lemma for synset in near for lemma in synset.lemmas()), *derived):
                if (name := _spaced(lemma)).islower():
                    gloss = lemma.synset().definition().partition(";")[0]
                    yield Relative(name, POS_OF_LETTER[lemma.synset().pos()], gloss)

    def opposites(self, word: str, pos: str = ANY) -> set[str]:
        """Antonyms, with the words that are like them. An adjective may have its antonyms through a like one."""
        senses = [like for sense in self._senses(word, pos, _COMMON_SENSES) for like in (sense, *sense.similar_tos())]
        opposed = [other.synset() for sense in senses for lemma in sense.lemmas() for other in lemma.antonyms()]
        lemmas = [lemma for sense in opposed for like in (sense, *sense.similar_tos()) for lemma in like.lemmas()]
        return {_spaced(each) for lemma in lemmas for each in (lemma, *lemma.derivationally_related_forms())}

    def words_at(self, letter: str, offset: int) -> list[str]:
        """The words of a synset, or none if this version has no synset there."""
        try:
            synset = self._reader.synset_from_pos_and_offset(letter, offset)
        except ValueError:  # what NLTK finds at that place is not the start of a line
            return []
        return [_spaced(lemma) for lemma in synset.lemmas()] if synset else []

    def _senses(self, word: str, pos: str, most: int) -> Iterator[Any]:
        for name, letter in _LETTERS.items():
            if pos in (name, ANY):
                yield from self._reader.synsets(word.replace(" ", "_"), letter)[:most]


def _spaced(lemma: Any) -> str:
    return str(lemma.name()).replace("_", " ")


@contextmanager
def open_wordnet(folder: str | os.PathLike[str]) -> Iterator[WordNet]:
    """`folder` holds data.noun and the rest, or has a `dict` folder that does."""
    nltk = require("nltk", "lexicon")
    given = Path(folder).expanduser().resolve()
    root = next((each for each in (given, given / "dict") if (each / "data.noun").is_file()), None)
    if root is None:
        raise InputError(f"{os.fspath(folder)} does not hold WordNet's database; name the folder that has data.noun")
    readers = require("nltk.corpus.reader.wordnet", "lexicon")

    class Reader(readers.WordNetCorpusReader):  # type: ignore[misc, name-defined]
        def open(self, file: str) -> Any:
            if file == "lexnames":  # some packages leave this list out, and nothing here reads its names
                return io.StringIO("".join(f"{number} {number} 0\n" for number in range(_LEXICOGRAPHER_FILES)))
            return super().open(file)

        def map_wn(self, version: str = "") -> None:
            """NLTK would map this copy to its own download, for the sake of other languages."""

    nltk.data.path.append(str(root))  # NLTK reads only the folders that are listed there
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="nltk")
            yield WordNet(Reader(str(root), None))
    except (readers.WordNetError, OSError, UnicodeError) as error:
        raise InputError(f"cannot read the WordNet in {root}: {str(error)[:300]}") from error
    finally:
        nltk.data.path.remove(str(root))
