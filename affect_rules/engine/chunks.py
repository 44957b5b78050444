"""One unspaced run of text, split into what the parser should see and the symbols that it should not."""

from __future__ import annotations

import html
import unicodedata
from collections.abc import Iterator
from enum import IntEnum
from itertools import product
from typing import NamedTuple

import regex

from affect_rules.lexicon.entries import Lexicon
from affect_rules.lexicon.loading import undressed

_LONGEST_WORD = 40  # longer runs are cut, because tokenizers are slow on them and no term is that long
_LONGEST_UNSPACED = 60
_MOST_STRETCHES = 4
_SHORTEST_ACRONYM_FREE = 3  # two capitals may be an acronym that spells a word: US, IT
_UNSEEN_WORD_COST = 13  # in a hashtag, a term with no rank counts as a word of rank 2**13

_LETTERS = r"[\p{L}\p{N}][\p{L}\p{M}\p{N}]*+"
_TOKEN = regex.compile(
    rf"""
      (?P<link> (?i:https?://|www\.)\S++ | \w[\w.+-]{{0,63}}+@[\w-]{{1,63}}+\.[\w.-]++ )
    | (?P<name> (?<!\w)@\w++ | \[[A-Z]{{3,20}}\] )
    | (?P<hashtag> (?<!\w)\#\p{{L}}\w*+ )
    | (?P<entity> &\#?\w{{2,8}}; )
    | (?P<emoji> [\p{{Extended_Pictographic}}\p{{Emoji_Modifier}}\p{{Regional_Indicator}}]
                 (?:[\p{{Emoji_Modifier}}\p{{M}}]|\u200d\p{{Extended_Pictographic}})*+ )
    | (?P<word> {_LETTERS}(?:(?:['’‘`´ʼ]|\p{{Cf}}++){_LETTERS})*+ )
    | (?P<marks> [!?！？‼⁉]++ )
    | (?P<dots> \.{{2,}}+ | …++ )
    | (?P<hidden> [\p{{C}}\p{{M}}]++ | [*_~]++(?![\p{{L}}]) (?<![\p{{L}}]\*\*\*) | (?<![\p{{L}}\p{{N}}])[*_~]++ )
    | (?P<other> (?P<one>.)(?P=one)*+ )
    """,
    regex.VERBOSE | regex.DOTALL,
)
_STRETCH = regex.compile(r"(\p{L})\1{2,}+", regex.IGNORECASE)
_DOUBLE = regex.compile(r"(\p{L})\1++")
_INVISIBLE = regex.compile(r"\p{Cf}|[\ufe00-\ufe0f]")
_TAG_WORD = regex.compile(r"\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\p{N}+|\p{L}+")
_STRAIGHT = str.maketrans("’‘`´ʼ“”„«»–—‐‑", "'''''\"\"\"\"\"----")
_GLUED_OPENERS = ":;=<^"  # an emoticon that starts so may touch the word before it


class Case(IntEnum):
    """How a whole text is capitalized."""

    ORDINARY = 0
    TITLE = 1
    SHOUTED = 2


class Part(NamedTuple):
    """A stretch of the chunk. `text` is what the parser sees there: a space if it is a symbol or is left out."""

    start: int
    end: int
    text: str
    styles: tuple[str, ...] = ()
    symbol: str | None = None  # the term


class ChunkReader:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._symbol_lengths: dict[str, list[int]] = {}
        for symbol in lexicon.symbols:
            self._symbol_lengths.setdefault(symbol[0], []).append(len(symbol))
        self._symbol_lengths = {first: sorted(set(n), reverse=True) for first, n in self._symbol_lengths.items()}

    def read(self, chunk: str, case: Case) -> list[Part]:
        parts: list[Part] = []
        position = unspaced = 0
        while position < len(chunk):
            if symbol := self._emoticon(chunk, position):
                new = [symbol]
                position = symbol.end
            else:
                match = _TOKEN.match(chunk, position)
                assert match  # `other` matches any character
                new = list(self._token(match, case))
                position = match.end()
            for part in new:
                if part.symbol and parts and parts[-1].symbol == part.symbol:
                    parts[-1] = parts[-1]._replace(end=part.end, styles=("repeated",))
                    continue
                unspaced = 0 if part.text == " " else unspaced + len(part.text)
                if unspaced > _LONGEST_UNSPACED:
                    parts.append(Part(part.start, part.start, " "))
                    unspaced = len(part.text)
                parts.append(part)
        return parts

    def _emoticon(self, chunk: str, start: int) -> Part | None:
        """A symbol typed with ordinary characters, where it is not part of a word, a time or a bracket."""
        for length in self._symbol_lengths.get(chunk[start], ()):
            term, end = chunk[start : start + length], start + length
            if length == 1 or term not in self._lexicon.symbols or term.isalpha() and term.islower():  # noqa: RUF021
                continue
            while end < len(chunk) and chunk[end] == term[-1]:
                end += 1
            before, after = chunk[start - 1 : start], chunk[end : end + 1]
            glued = before.isdigit() or (before.isalpha() and term[0] not in _GLUED_OPENERS)
            if not (glued or after.isalnum() or after in ("/", "\u200d", "\ufe0f")):
                return Part(start, end, " ", ("repeated",) if end > start + length else (), term)
        return None

    def _token(self, match: regex.Match[str], case: Case) -> Iterator[Part]:
        typed, (start, end) = match[0], match.span()
        match match.lastgroup:
            case "word":
                yield self._word(typed, start, case)
            case "name":
                yield Part(start, end, self._lexicon.stand_in or " ")
            case "hashtag":
                yield from self._hashtag(typed, start)
            case "entity" if (character := html.unescape(typed)) != typed:
                yield Part(start, end, character.translate(_STRAIGHT) if character.isprintable() else " ")
            case "emoji":
                bare = undressed(typed)
                term = next((term for term in (bare, bare[:1]) if term in self._lexicon.symbols), None)
                yield Part(start, end, " ", (), term)
            case "marks":
                marks = unicodedata.normalize("NFKC", typed)
                yield Part(start, end, "?" * ("?" in marks) + "!" * ("!" in marks), ("repeated",) * (len(marks) > 1))
            case "dots":
                yield Part(start, end, "...")
            case "link" | "hidden":
                yield Part(start, end, " ")
            case _ if typed[0] in self._lexicon.symbols:
                yield Part(start, end, " ", (), typed[0])
            case _:
                dash = "-" if typed[0] in "–—" else ""  # a doubled hyphen is a dash to the parser
                yield Part(start, end, typed[: 8 if match.lastgroup == "entity" else 3].translate(_STRAIGHT) + dash)

    def _word(self, typed: str, start: int, case: Case) -> Part:
        lexicon = self._lexicon
        word = typed
        if not word.isascii() or "`" in word:
            word = unicodedata.normalize("NFKC", _INVISIBLE.sub("", word.translate(_STRAIGHT))).replace(" ", "")
        styles: tuple[str, ...] = ()
        shouted, lower = word.isupper() and len(word) > 1, word.lower()
        if word.isalpha() and (plain := self._unstretched(lower)) != lower:
            word = lower = plain
            styles += ("stretched",)
        known = lexicon.knows(lower) or lower in lexicon.spellings or "'" in lower
        if shouted and (case is Case.SHOUTED or (known and len(lower) >= _SHORTEST_ACRONYM_FREE)):
            word = lower
            styles += ("capitals",)
        elif case is Case.TITLE and known and word.istitle() and len(word) > 1:
            word = lower
        # Short capitals that stay so are initials or an acronym, not a chat spelling.
        if lower in lexicon.spellings and (not word.isupper() or case is Case.SHOUTED):
            word = lexicon.spellings[lower]
        if word.lower() in lexicon.symbols:
            return Part(start, start + len(typed), " ", styles, word.lower())
        return Part(start, start + len(typed), word[:_LONGEST_WORD] or " ", styles)

    def _unstretched(self, word: str) -> str:
        """The known word that keeps most letters: `goood` is `good`, and not `god`."""
        lexicon = self._lexicon
        if not (stretched := _STRETCH.search(word)) and (lexicon.knows(word) or word[-1:] != word[-2:-1]):
            return word
        short = _STRETCH.sub(r"\1\1", word)
        pieces = _DOUBLE.split(short)  # text, doubled letter, text, ...
        if len(pieces) <= 2 * _MOST_STRETCHES + 1:
            choices = [(piece * 2, piece) if index % 2 else (piece,) for index, piece in enumerate(pieces)]
            for candidate in sorted(map("".join, product(*choices)), key=len, reverse=True):
                # A mere doubled ending (`happyy`) is undone only for a term, since names end so too.
                if candidate in lexicon.entries or (
                    stretched and (lexicon.knows(candidate) or candidate in lexicon.spellings)
                ):
                    return candidate
        return short

    def _hashtag(self, typed: str, start: int) -> Iterator[Part]:
        if typed.lower() in self._lexicon.symbols:
            yield Part(start, start + len(typed), " ", (), typed.lower())
            return
        for match in _TAG_WORD.finditer(typed):
            at = start + match.start()
            for word in self._segments(match[0]):
                part = self._word(word, at, Case.TITLE)
                yield Part(at, at, " ")
                yield part._replace(styles=(*part.styles, "hashtag"))
                at += len(word)

    def _segments(self, run: str) -> list[str]:
        """Run-together words, split into the commonest known ones; whole if there is no such split."""
        lexicon, lower = self._lexicon, run.lower()
        if len(run) > _LONGEST_WORD or len(lower) != len(run) or lexicon.knows(self._unstretched(lower)):
            return [run]
        best: dict[int, tuple[int, list[str]]] = {0: (0, [])}
        for end in range(1, len(run) + 1):
            options = [
                (cost + lexicon.words.get(word, 2**_UNSEEN_WORD_COST).bit_length() + 2, [*words, run[begin:end]])
                for begin, (cost, words) in best.items()
                if lexicon.knows(word := lower[begin:end]) or (len(word) > 1 and word in lexicon.spellings)
            ]
            if options:
                best[end] = min(options)
        words = best[len(run)][1] if len(run) in best else [run]
        # A name falls apart into scraps; real words are longer.
        return words if len(run) >= 2.5 * len(words) else [run]
