"""A word as it was typed, and the word that was meant. All that is known of English comes from the lexicon."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from enum import IntEnum
from itertools import product

import regex

from affect_rules.engine.memo import lazy
from affect_rules.lexicon.entries import Lexicon
from affect_rules.lexicon.inflections import lemmas

LONGEST_WORD = 40  # longer runs are cut, because tokenizers are slow on them and no term is that long
STRAIGHT = str.maketrans("’‘`´ʼ“”„«»–—‐‑", "'''''\"\"\"\"\"----")
MASKS = "*$@!#%"
OFTEN_MASKED = "often-masked"  # this and the next are classes of the lexicon
ALSO_A_NAME = "also-a-name"

_MOST_STRETCHES = 4
_SHORTEST_SHOUT = 3  # two capitals may be an acronym that spells a word: US, IT
_LONGEST_ACRONYM = 5
_COMMON = 3_000  # a rank
_UNRANKED = 2**13
_USUAL_ENDING = 20  # words that end in a doubled letter, for that ending to be ordinary spelling
_BITS_A_LETTER = 3.8  # a split that costs more is a name falling apart into scraps

_STRETCH = re.compile(r"([^\W\d])\1{2,}+")
_DOUBLE = re.compile(r"([^\W\d])\1++")
_ECHO = re.compile(r".{0,3}?(..)\1{2,}.?")
_INVISIBLE = regex.compile(r"[\p{Cf}\p{Variation_Selector}]")
_MARK = regex.compile(r"\p{M}")


class Case(IntEnum):
    """How a paragraph is capitalized."""

    ORDINARY = 0
    TITLE = 1
    SHOUTED = 2


class Speller:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    def is_standard(self, word: str) -> bool:
        """A quick yes for most words of ordinary text."""
        lexicon, lower = self._lexicon, word.lower()
        return (
            lower in lexicon.words
            and word[1:] == lower[1:]
            and word.isalpha()
            and not (lower in lexicon.spellings or lower in lexicon.symbols or _STRETCH.search(lower))
        )

    def standard(self, typed: str, case: Case, *, alone: bool = True) -> tuple[str, tuple[str, ...]]:
        """The word and its styles. One that is not `alone` is part of a compound, where `r` is no chat spelling."""
        lexicon = self._lexicon
        word = _plain_letters(typed)
        styles: tuple[str, ...] = ()
        shouted, lower = word.isupper() and len(word) > 1, word.lower()
        if word.isalpha() and (plain := self._unstretched(lower)) != lower and not self._may_be_name(word, plain):
            word = lower = plain
            styles += ("stretched",)
        known = lexicon.knows(lower) or lower in lexicon.spellings or "'" in lower
        if shouted and (case is Case.SHOUTED or len(typed) >= (_SHORTEST_SHOUT if known else _LONGEST_ACRONYM + 1)):
            word = lower
            styles += ("capitals",)
        elif case is Case.TITLE and word[1:].islower() and (known or self._inflects_term(lower)):
            word = lower
        # Short capitals that stay so are initials or an acronym, not a chat spelling.
        if alone and lower in lexicon.spellings and (not word.isupper() or case is Case.SHOUTED):
            return lexicon.spellings[lower], styles
        return word[:LONGEST_WORD], styles

    def _may_be_name(self, word: str, plain: str) -> bool:
        """A capital and one doubled letter: `Happyy` is stretched, but `Ann` is no `an` and `Robb` does not rob."""
        if not word.istitle() or len(word) != len(plain) + 1:
            return False
        entries = self._lexicon.entries.get(plain, ())
        telling = any(entry.amounts or entry.factor for entry in entries)
        return not telling or any(ALSO_A_NAME in entry.classes for entry in entries)

    def _inflects_term(self, word: str) -> bool:
        """With its capital, a rarer form such as `Mourns` would be parsed as a name and lose its lemma."""
        return any(lemma in self._lexicon.entries for lemma in lemmas(word))

    def _unstretched(self, word: str) -> str:
        lexicon = self._lexicon
        if not _STRETCH.search(word):
            return word if word in lexicon.entries or word in lexicon.spellings else self._unechoed(word)
        short = _STRETCH.sub(r"\1\1", word)
        pieces = _DOUBLE.split(short)  # text, doubled letter, text, ...
        if len(pieces) > 2 * _MOST_STRETCHES + 1:
            return short
        choices = [(piece * 2, piece) if index % 2 else (piece,) for index, piece in enumerate(pieces)]
        known = [each for each in map("".join, product(*choices)) if lexicon.knows(each) or each in lexicon.spellings]
        # Of the likely words, the one that keeps most letters: `goood` is `good`, and not `god`.
        return max(known, key=lambda each: (self._is_likely(each), len(each)), default=short)

    def _is_likely(self, word: str) -> bool:
        return word in self._lexicon.entries or self._lexicon.words.get(word, 0) < _COMMON

    def _unechoed(self, word: str) -> str:
        """Undo a doubled ending (`happyy`) or a repeated syllable (`hahahah`), only for a term: names do that too."""
        options: tuple[str, ...] = ()
        if len(word) > 2 and word[-1] == word[-2]:
            if word not in self._lexicon.words and self._endings[word[-2:]] < _USUAL_ENDING:
                options = (word[:-1],)
        elif echo := _ECHO.fullmatch(word):
            first, second = echo[1][0], echo[1][1]
            options = (echo[1] * 2, (second + first) * 2, first + second + first, second + first + second)
        return next((option for option in options if option in self._lexicon.entries), word)

    @lazy
    def _endings(self) -> Counter[str]:
        return Counter(word[-2:] for word in self._lexicon.words)

    def unmasked(self, typed: str) -> str | None:
        """The word behind `f***` or `sh!t`. Stars inside a word may also hide a letter of any common word."""
        lower = typed.lower()
        fits = re.compile("".join("." if letter in MASKS else letter for letter in lower)).fullmatch
        found = next(filter(fits, self._often_masked), None)
        if not found and len(lower) > 3 and lower[-1] != "*" and lower.replace("*", "").isalpha():
            found = next(filter(fits, self._by_outline.get((lower[0], len(lower)), ())), None)
        return found or (lower if lower in self._lexicon.entries else None)

    @lazy
    def _often_masked(self) -> list[str]:
        listed = [entry for each in self._lexicon.entries.values() for entry in each if OFTEN_MASKED in entry.classes]
        return [entry.term for entry in sorted(listed, key=lambda entry: entry.line)]

    @lazy
    def _by_outline(self) -> dict[tuple[str, int], list[str]]:
        """Words by first letter and length: the terms first, and then by frequency."""
        outlines: dict[tuple[str, int], list[str]] = {}
        for word in sorted(self._lexicon.words, key=lambda word: word not in self._lexicon.entries):
            outlines.setdefault((word[0], len(word)), []).append(word)
        return outlines

    def segments(self, run: str) -> list[str]:
        """Run-together words, split into the commonest known ones; whole if there is no likely split."""
        lexicon, lower = self._lexicon, run.lower()
        if len(run) > LONGEST_WORD or len(lower) != len(run) or lexicon.knows(self._unstretched(lower)):
            return [run]
        if not lexicon.own_terms.isdisjoint(lemmas(lower)):  # no list of words has the forms of a user's term
            return [run]
        best: dict[int, tuple[int, list[str]]] = {0: (0, [])}
        for end in range(1, len(run) + 1):
            options = [
                (cost + self._bits(word), [*words, run[begin:end]])
                for begin, (cost, words) in best.items()
                if (lexicon.knows(word := lower[begin:end]) or word in lexicon.spellings)
                and (len(word) > 1 or lexicon.words.get(word, _UNRANKED) < 100)
            ]
            if options:
                best[end] = min(options)
        cost, words = best.get(len(run), (0, [run]))
        likely = cost <= _BITS_A_LETTER * len(run) and len(run) >= 2.2 * len(words)
        return words if likely or " ".join(words).lower() in lexicon.entries else [run]

    def _bits(self, word: str) -> int:
        """How unlikely a word is, by its rank. A chat spelling is as likely as a middling word."""
        lexicon = self._lexicon
        return lexicon.words.get(word, _COMMON // 8 if word in lexicon.spellings else _UNRANKED).bit_length() + 2


def _plain_letters(typed: str) -> str:
    """Without invisible characters, fancy alphabets, or marks piled on Latin letters."""
    if typed.isascii():
        return typed.replace("`", "'")
    # Normalizing takes quadratic time on a long pile of marks.
    visible = _INVISIBLE.sub("", typed)[: 10 * LONGEST_WORD].translate(STRAIGHT)
    word = unicodedata.normalize("NFKC", visible).replace(" ", "")
    if _MARK.search(word) and (bare := _MARK.sub("", unicodedata.normalize("NFD", word))).isascii():
        return bare
    return word
