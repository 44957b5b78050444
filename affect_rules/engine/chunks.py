"""One unspaced run of text, split into what the parser should see and the symbols that it should not."""

from __future__ import annotations

import html
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

import regex

from affect_rules.engine.spelling import MASKS, STRAIGHT, Case, Speller
from affect_rules.lexicon.entries import Lexicon
from affect_rules.lexicon.loading import undressed

_LONGEST_UNSPACED = 60  # tokenizers take quadratic time on some long runs
_MOST_MARKS = 8  # pieces of punctuation in a row; the rest say nothing more
_CLOSERS = frozenset(".,!?;:")
_OPENERS = {")": "(", "]": "[", "}": "{"}

_LETTERS = r"[\p{L}\p{N}][\p{L}\p{M}\p{N}]*+"
_TOKEN = regex.compile(
    rf"""
      (?P<link> (?i:https?://|www\.)\S*[^\s.,;:!?)\]"'”’*] | \w[\w.+-]{{0,63}}+@[\w-]{{1,63}}+(?:\.[\w-]++)++ )
    | (?P<name> (?<!\w)(?:@\w++|/?[ru]/\w[\w-]++) | \[[A-Z]{{3,20}}\] )
    | (?P<hashtag> (?<!\w)\#\p{{L}}\w*+ )
    | (?P<marks> (?:[!?！？‼⁉]\ufe0f?)++ (?:1++(?<=!!1+)!*+(?!\w))? )
    | (?P<emoji> [\p{{Extended_Pictographic}}\p{{Emoji_Modifier}}\p{{Regional_Indicator}}]
                 (?:[\p{{Emoji_Modifier}}\p{{M}}]|\u200d\p{{Extended_Pictographic}})*+ )
    | (?P<word> {_LETTERS}(?:(?:['’‘`´ʼ]|\p{{Cf}}++){_LETTERS})*+ )
    | (?P<dots> \.{{2,}}+ | …++ )
    | (?P<quote> `` | '' )
    | (?P<hidden> [\p{{C}}\p{{M}}\s]++ | [*_~]++(?![\p{{L}}\p{{N}}]) | (?<![\p{{L}}\p{{N}}])[*_~^]++ | ^>++!? | ^\#++$ )
    | (?P<other> (?P<one>.)(?P=one)*+ )
    """,
    regex.VERBOSE | regex.DOTALL,
)
_ENTITY = re.compile(r"&(?:amp;)?(#?\w{2,8};)")
_MASKED = re.compile(rf"[A-Za-z]{{1,12}}+(?:[{MASKS}]{{1,8}}+[A-Za-z]{{1,8}}+){{0,3}}+(?:[*$]{{2,12}}+)?(?!\w)")
_TAG_WORD = regex.compile(r"\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\p{N}+|\p{L}+")
_JOINT = re.compile(r"\w[-/_&.]\w")
_CONTINUATION = re.compile(r"[^\W_]|[/%\u200d\ufe0f]|[.,]\d")
# The emoticons that people glue to a word. Others, there, are more often a label, a path or code.
_GLUABLE = re.compile(r"[:;=]['-]?[()\[\]]+|[:;]-?[DPpOo/]|[<^].+")


class Part(NamedTuple):
    """A stretch of the chunk. `text` is what the parser sees there: a space for a symbol, nothing for markup."""

    start: int
    end: int
    text: str
    styles: tuple[str, ...] = ()
    symbol: str | None = None  # the term
    leans: bool = False  # whether it belongs to the chunk before, as `n't` and `,` do in tokenized text


class ChunkReader:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._speller = Speller(lexicon)
        self._endings = {form for form in lexicon.contractions if "'" in form[:2]}
        lengths: dict[str, set[int]] = {}
        for symbol in lexicon.symbols:
            # Single characters, joined emoji and words, masked or not, are found as tokens.
            wordlike = (symbol.isalpha() and symbol.islower()) or ("*" in symbol and _MASKED.fullmatch(symbol))
            if len(symbol) > 1 and "\u200d" not in symbol and not wordlike:
                lengths.setdefault(symbol[:2], set()).add(len(symbol))
        self._symbol_lengths = {opening: sorted(each, reverse=True) for opening, each in lengths.items()}

    def read(self, chunk: str, case: Case) -> list[Part] | None:
        """None if the parser may see the chunk as it is."""
        if case is Case.ORDINARY and self._speller.is_standard(chunk[:-1] if chunk[-1:] in _CLOSERS else chunk):
            return None
        parts = list(_bounded(self._decoded(chunk, case) if "&" in chunk else self._parts(chunk, case)))
        bare = "".join([part.text for part in parts])
        if parts and (bare in _CLOSERS or bare.rstrip(".,!?").lower() in self._endings):
            parts[0] = parts[0]._replace(leans=True)
        elif chunk and bare == chunk and not any(part.styles for part in parts):
            return None
        return parts

    def _decoded(self, chunk: str, case: Case) -> Iterator[Part]:
        """Read what HTML entities stand for, since they occur inside words and emoticons: `don&#39;t`, `&lt;3`."""
        text: list[str] = []
        offsets: list[int] = []
        done = 0
        for entity in _ENTITY.finditer(chunk):
            if len(character := html.unescape("&" + entity[1])) == 1:
                text += chunk[done : entity.start()], character
                offsets += range(done, entity.start() + 1)
                done = entity.end()
        offsets += range(done, len(chunk) + 1)
        for part in self._parts("".join(text) + chunk[done:], case):
            yield part._replace(start=offsets[part.start], end=offsets[part.end])

    def _parts(self, chunk: str, case: Case) -> Iterator[Part]:
        position = 0
        while position < len(chunk):
            if chunk[position : position + 2] in self._symbol_lengths and (part := self._emoticon(chunk, position)):
                parts = [part]
            else:
                match = _TOKEN.match(chunk, position)
                assert match  # `other` matches any character
                parts = self._token(match, case)
            yield from parts
            position = parts[-1].end

    def _emoticon(self, chunk: str, start: int) -> Part | None:
        """A symbol typed with ordinary characters, where it is not part of a word, a time, code or a bracket."""
        before = chunk[max(start - _LONGEST_UNSPACED, 0) : start]
        for length in self._symbol_lengths[chunk[start : start + 2]]:
            term, end = chunk[start : start + length], start + length
            if len(term) < length or term not in self._lexicon.symbols:
                continue
            while end < len(chunk) and chunk[end] == term[-1]:
                end += 1
            if not _CONTINUATION.match(chunk, end) and _may_follow(before, term, end - start):
                return Part(start, end, " ", ("repeated",) if end > start + length else (), term)
        return None

    def _token(self, match: regex.Match[str], case: Case) -> list[Part]:
        typed, (start, end), chunk = match[0], match.span(), match.string
        match match.lastgroup:
            case "word":
                return [self._masked(chunk, start, end) or self._word(chunk, start, end, case)]
            case "name":
                return [Part(start, end, self._lexicon.stand_in or " ")]
            case "hashtag":
                return self._hashtag(typed, start)
            case "emoji":
                bare = undressed(typed)
                term = next((term for term in (bare, bare[:1]) if term in self._lexicon.symbols), None)
                return [Part(start, end, " ", (), term)]
            case "marks":
                marks = unicodedata.normalize("NFKC", undressed(typed))
                styles = ("repeated",) if len(marks) > 1 else ()
                return [Part(start, end, "?" * ("?" in marks) + "!" * ("!" in marks), styles)]
            case "dots":
                return [Part(start, end, "...")]
            case "quote":
                return [Part(start, end, '"')]
            case "link":
                return [Part(start, end, " ")]
            case "hidden":
                return [Part(start, end, " " if start and chunk[end : end + 1].isalnum() else "")]
            case _ if typed[0] in self._lexicon.symbols:
                return [Part(start, end, " ", (), typed[0])]
        dash = "-" if typed[0] in "–—" else ""  # a doubled hyphen is a dash to the parser
        return [Part(start, end, typed[:3].translate(STRAIGHT) + dash)]

    def _masked(self, chunk: str, start: int, letters_end: int) -> Part | None:
        if letters_end == len(chunk) or chunk[letters_end] not in MASKS:
            return None
        masked = _MASKED.match(chunk, start)
        if not (masked and masked.end() > letters_end and (word := self._speller.unmasked(masked[0]))):
            return None
        return Part(start, masked.end(), word, ("capitals",) if masked[0][1:].isupper() else ())

    def _word(self, chunk: str, start: int, end: int, case: Case) -> Part:
        typed = chunk[start:end]
        joints = [joint[0][1] for at in (start - 2, end - 1) if at >= 0 and (joint := _JOINT.match(chunk, at))]
        # A missing space after a stop does not make a compound, but initials are one.
        alone = not joints or (set(joints) == {"."} and len(typed) > 2)
        word, styles = self._speller.standard(typed, case, alone=alone)
        if word.lower() in self._lexicon.symbols and "_" not in joints:
            return Part(start, end, " ", styles, word.lower())
        # The apostrophe of `goin'` stands for the letter that the spelling put back.
        if word[:-1].lower() == typed.lower() and chunk[end : end + 1] in ("'", "’"):
            end += 1
        return Part(start, end, word, styles)

    def _hashtag(self, typed: str, start: int) -> list[Part]:
        end = start + len(typed)
        if typed.lower() in self._lexicon.symbols:
            return [Part(start, end, " ", (), typed.lower())]
        parts = []
        runs = list(_TAG_WORD.finditer(typed))
        # A tag whose writer marked its words with capitals needs no guessing.
        marked = sum(run[0].istitle() for run in runs) > 1
        for run in runs:
            at = start + run.start()
            for word in [run[0]] if marked else self._speller.segments(run[0]):
                part = self._word(word, 0, len(word), Case.TITLE)
                parts.append(Part(at, at, " "))
                parts.append(Part(at, at := at + len(word), part.text, (*part.styles, "hashtag"), part.symbol))
        return [*parts, Part(end, end, "")]


def _may_follow(before: str, term: str, length: int) -> bool:
    """Whether an emoticon of this typed length can stand right after this text."""
    if not before:
        return True
    last, opener = before[-1], _OPENERS.get(term[-1])
    if last.isdigit() or last in "[{=:":
        return False
    if opener and opener not in term and before.count(opener) > before.count(term[-1]) and length == len(term):
        return length > 2 and term[-2] == term[-1]  # the bracket is needed to close an earlier one
    if last.isalpha():
        variable = not before[-2:-1].isalpha() and term[0] in "=<"
        return not variable and _GLUABLE.fullmatch(term) is not None
    return True


def _bounded(parts: Iterator[Part]) -> Iterator[Part]:
    """The parts, with a space in every long run of them, and without the tail of a long run of punctuation."""
    unspaced = marks = 0
    for part in parts:
        if not part.symbol:
            marks = 0 if part.text[:1].isalnum() else marks + 1
            if marks > _MOST_MARKS:
                if marks == _MOST_MARKS + 1:
                    yield Part(part.start, part.end, " ")
                continue
        unspaced = 0 if part.text == " " else unspaced + len(part.text)
        if unspaced > _LONGEST_UNSPACED:
            yield Part(part.start, part.start, " ")
            unspaced = len(part.text)
        yield part
