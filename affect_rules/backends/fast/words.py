"""What depends on a word alone, worked out once by spaCy's tokenizer and lemmatizer, and kept."""

from __future__ import annotations

import re
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np
from spacy.attrs import NORM, PREFIX, SHAPE, SUFFIX
from spacy.lang.en import English
from spacy.lang.en.lemmatizer import EnglishLemmatizer
from spacy.lexeme import Lexeme
from spacy.lookups import Lookups
from spacy.tokenizer import Tokenizer
from spacy.tokens import MorphAnalysis, Token
from spacy.vocab import create_vocab

from affect_rules.backends.fast.network import WIDTH, Floats, Network
from affect_rules.backends.fast.ruler import Ruler

# With its trailing space, because the model sees whether a word has one.
_CHUNK = re.compile(r"\S+\s*")
# Most new chunks are a word and perhaps a stop, which the tokenizer would take long to find out.
_PLAIN = re.compile(r"([A-Za-z]*[a-z])([.,!?])?")
# Beyond this many chunks, everything is forgotten, spaCy's vocabulary too, so that memory stays flat.
CAPACITY = 150_000


def load_lemma_tables(folder: Path) -> Lookups:
    tables = Lookups().from_disk(folder / "lemmatizer" / "lookups")
    index = tables.get_table("lemma_index")
    for part, lemmas in list(index.items()):
        index[part] = frozenset(lemmas)  # saved as lists, which the lemmatizer would search from end to end
    return tables


class Words:
    """Words by number. Number 0 is the blank around a text."""

    def __init__(self, folder: Path, network: Network, ruler: Ruler, lemma_tables: Lookups) -> None:
        self._network, self._ruler = network, ruler
        vocab: Any = create_vocab("en", English.Defaults)
        self._vocab = vocab
        vocab.lookups = Lookups().from_disk(folder / "vocab")
        # The model reads no other attribute, and each costs a call for every new word.
        vocab.lex_attr_getters = {key: vocab.lex_attr_getters[key] for key in (NORM, PREFIX, SUFFIX, SHAPE)}
        self._tokenizer = Tokenizer(vocab).from_disk(folder / "tokenizer")
        self._exceptions = frozenset(self._tokenizer.rules)
        self._lemmatizer = EnglishLemmatizer(vocab, None, mode="rule")
        self._lemmatizer.lookups = lemma_tables
        self.forms = [""]
        self.masks = [0]
        self._vectors: Floats = np.zeros((1024, WIDTH), np.float32)
        self._not_embedded: list[tuple[int, ...]] = []
        self._numbers: dict[tuple[str, int, bool], int] = {}
        self._chunks: dict[str, tuple[tuple[int, ...], tuple[int, ...]]] = {}
        self._readings: dict[tuple[str, int], tuple[str, str, str]] = {}
        self._grammar: dict[int, tuple[str | None, str, str, Any]] = {}

    @property
    def full(self) -> bool:
        return max(len(self._chunks), len(self.forms)) > CAPACITY

    def split(self, text: str) -> tuple[list[int], list[int]]:
        """The numbers of a text's words, and the distance from each word's start to the next one's."""
        numbers: list[int] = []
        widths: list[int] = []
        known = self._chunks.get
        for chunk in _CHUNK.findall(text):
            own_numbers, own_widths = known(chunk) or self._tokenize(chunk)
            numbers += own_numbers
            widths += own_widths
        return numbers, widths

    def _tokenize(self, chunk: str) -> tuple[tuple[int, ...], tuple[int, ...]]:
        bare = chunk.rstrip()
        tokens: list[Any]
        if (plain := _PLAIN.fullmatch(bare)) and self._exceptions.isdisjoint((bare, plain[1])):
            tokens = [self._vocab[form] for form in plain.groups() if form]
        else:
            tokens = list(self._tokenizer(bare))
        numbers = [self._number(token, token is tokens[-1] and bare != chunk) for token in tokens]
        widths = [len(self.forms[number]) for number in numbers]
        widths[-1] += len(chunk) - len(bare)
        self._chunks[chunk] = found = tuple(numbers), tuple(widths)
        return found

    def _number(self, token: Token | Lexeme, spaced: bool) -> int:
        form = token.text
        number = self._numbers.setdefault((form, token.norm, spaced), len(self.forms))
        if number == len(self.forms):
            self._not_embedded.append((token.norm, token.prefix, token.suffix, token.shape, spaced, False))
            self.forms.append(form)
            self.masks.append(self._ruler.word_mask(form.lower()))
        return number

    def vectors(self) -> Floats:
        """The embedding of every word so far."""
        if new := self._not_embedded:
            size = len(self.forms)
            if size > len(self._vectors):
                self._vectors = np.resize(self._vectors, (size * 3 // 2, WIDTH))
            self._vectors[size - len(new) : size] = self._network.embed(new)
            new.clear()
        return self._vectors

    def readings(self, forms: list[str], masks: list[int]) -> list[tuple[str, str, str]]:
        """The lemma, part of speech and features of each word, given the ruler's patterns that it matched."""
        known = self._readings.get
        return [known(key) or self._read(*key) for key in zip(forms, masks, strict=True)]

    def _read(self, form: str, mask: int) -> tuple[str, str, str]:
        if mask not in self._grammar:
            found = self._ruler.attributes(mask)
            morph = MorphAnalysis(self._vocab, found.get("MORPH", ""))
            self._grammar[mask] = found.get("LEMMA"), found.get("POS", "X"), str(morph), morph
        lemma, pos, features, morph = self._grammar[mask]
        if lemma is None:
            # A real token would need a document of its own, which costs more than the lemma does.
            token: Any = SimpleNamespace(orth=form, text=form, pos=pos, pos_=pos, morph=morph)
            lemma = self._lemmatizer.rule_lemmatize(token)[0]
        self._readings[form, mask] = reading = lemma, pos, features
        return reading
