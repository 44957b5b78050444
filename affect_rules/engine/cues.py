"""The first stage: clean text for the parser, the symbolic cues taken from it, and a map back to the original."""

from __future__ import annotations

import re
from bisect import bisect_right
from typing import NamedTuple

from affect_rules.engine.chunks import Case, ChunkReader, Part
from affect_rules.engine.memo import Memo
from affect_rules.lexicon.entries import Lexicon
from affect_rules.tree import Span

# The parser gets pieces of bounded length, which keeps its memory flat and its time linear.
_PIECE = 1_000  # cut at the next end of a sentence
_LONGEST_PIECE = 2_000  # cut at the next space
_SENTENCE_ENDS = (".", "!", "?", '."', '!"', '?"')
_TITLE_WORDS, _TITLE_WORD_LENGTH = 3, 5  # a title has three capitals, and no longer word without one

_LAYOUT = re.compile(
    r"""
      (?P<block> </?(?i:p|br|div|li|tr|h[1-6])(?:\s[^<>]{0,300})?/?>
               | \n[ \t\r]{0,80}\n
               | (?<=[^\s,])\ ?\r?\n(?=[A-Z*•-]) )
    | </?[A-Za-z][A-Za-z0-9]{0,10}(?:\s[^<>=]{1,40}=[^<>]{0,500})?\s?/?>
    | [^\S ]
    """,
    re.VERBOSE,
)


class Symbol(NamedTuple):
    term: str
    span: Span  # in the original
    at: int  # where it stood in the clean text
    styles: tuple[str, ...]


class Cleaned:
    """Offsets called `clean` count through all the pieces, with one space between them."""

    __slots__ = ("_anchors", "_starts", "pieces", "styles", "symbols")

    def __init__(self) -> None:
        self.pieces: list[tuple[int, str]] = []  # each with its clean offset
        self.symbols: list[Symbol] = []
        self.styles: list[tuple[int, int, tuple[str, ...]]] = []  # clean start and end
        # From each clean offset on, the text is the original from `start`; `end` is set where it was rewritten.
        self._starts: list[int] = [0]
        self._anchors: list[tuple[int, int | None]] = [(0, None)]

    def anchor(self, clean: int, start: int, end: int | None = None) -> None:
        self._starts.append(clean)
        self._anchors.append((start, end))

    def original(self, start: int, end: int) -> Span:
        """The span of the user's text that a span of the clean text came from."""
        first, last = bisect_right(self._starts, start) - 1, bisect_right(self._starts, end - 1) - 1
        (begin, rewritten), (base, stop) = self._anchors[first], self._anchors[last]
        return (
            begin + start - self._starts[first] if rewritten is None else begin,
            base + end - self._starts[last] if stop is None else stop,
        )


class Cleaner:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._reader = ChunkReader(lexicon)
        self._parts = [Memo(lambda chunk, case=case: self._read(chunk, case)) for case in Case]  # type: ignore[misc]

    def _read(self, chunk: str, case: Case) -> list[Part] | None:
        """None if the parser may see the chunk as it is."""
        parts = self._reader.read(chunk, case)
        plain = chunk and all(not part.styles and part.text == chunk[part.start : part.end] for part in parts)
        return None if plain else parts

    def clean(self, text: str) -> Cleaned:
        breaks: list[int] = []
        if "<" in text or not text.isprintable():
            text = _blank_layout(text, breaks)
        chunks = text.split(" ")
        parts = list(map(self._parts[_case(text, chunks)].__getitem__, chunks))
        if parts.count(None) == len(parts) and len(text) <= _PIECE:
            cleaned = Cleaned()
            cleaned.pieces.append((0, text))
            return cleaned
        return self._rewrite(chunks, parts, breaks + self._hashtag_breaks(text, chunks))

    def _rewrite(self, chunks: list[str], all_parts: list[list[Part] | None], breaks: list[int]) -> Cleaned:
        writer = _Writer()
        breaks.sort(reverse=True)
        position, opening = 0, True
        for chunk, parts in zip(chunks, all_parts, strict=True):
            while breaks and breaks[-1] <= position:
                breaks.pop()
                writer.end_piece()
            if parts is None:
                writer.write(chunk, position, position + len(chunk), exact=True)
            elif not (opening and chunk.startswith("@") and len(parts) == 1):  # whom a reply is to is no part of it
                for part in parts:
                    writer.add(part, position, exact=len(part.text) == part.end - part.start)
            opening = opening and chunk[:1] in "@"
            writer.space()
            position += len(chunk) + 1
        writer.end_piece()
        return writer.cleaned

    def _hashtag_breaks(self, text: str, chunks: list[str]) -> list[int]:
        """Hashtags that close a text comment on it, each by itself, unless a function word leads into the first."""
        breaks = []
        position = len(text) + 1
        for chunk in reversed(chunks if "#" in text else ()):
            position -= len(chunk) + 1
            if chunk.startswith("#"):
                breaks.append(position)
            elif chunk[:1].isalpha() and "/" not in chunk:
                entries = self._lexicon.entries.get(chunk.lower(), ())
                return breaks[:-1] if any(entry.factor and entry.amounts is None for entry in entries) else breaks
        return breaks

    def find_cues(self, text: str) -> Cleaned:
        """For text that is already parsed: its symbols and styles, at the text's own offsets."""
        found, cues = self.clean(text), Cleaned()
        cues.symbols = [symbol._replace(at=symbol.span[0]) for symbol in found.symbols]
        cues.styles = [(*found.original(start, end), styles) for start, end, styles in found.styles]
        return cues


def _blank_layout(text: str, breaks: list[int]) -> str:
    """Markup and odd white space as spaces, so that no offset moves. Notes where a paragraph or line ends."""

    def blank(match: re.Match[str]) -> str:
        if match["block"]:
            breaks.append(match.end())
        return " " * len(match[0])

    return _LAYOUT.sub(blank, text)


def _case(text: str, chunks: list[str]) -> Case:
    if len(chunks) > 1 and text.isupper():
        return Case.SHOUTED
    capitals = small = 0
    for chunk in chunks:
        if chunk[:1].islower():
            small += 1
            if len(chunk) >= _TITLE_WORD_LENGTH:
                return Case.ORDINARY
        elif chunk[1:2].islower() and chunk[0].isupper():
            capitals += 1
    return Case.TITLE if capitals >= _TITLE_WORDS and capitals > 1.5 * small else Case.ORDINARY


class _Writer:
    """Builds the clean text, single-spaced, noting an anchor wherever it stops following the original."""

    def __init__(self) -> None:
        self.cleaned = Cleaned()
        self._texts: list[str] = []
        self._piece_start = self._length = 0
        self._shift: int | None = 0  # original offset minus clean offset, while the text is unchanged
        self._spaced = False

    def add(self, part: Part, position: int, *, exact: bool) -> None:
        start, end = position + part.start, position + part.end
        if part.symbol:
            self.cleaned.symbols.append(Symbol(part.symbol, (start, end), self._length, part.styles))
        if part.text == " ":
            self.space()
            return
        self.write(part.text, start, end, exact=exact)
        if part.styles:
            self.cleaned.styles.append((self._length - len(part.text), self._length, part.styles))

    def write(self, text: str, start: int, end: int, *, exact: bool) -> None:
        if self._spaced:
            self._texts.append(" ")
            self._length += 1
            self._spaced = False
        if not exact or self._shift != start - self._length:
            self.cleaned.anchor(self._length, start, None if exact else end)
            self._shift = start - self._length if exact else None
        self._texts.append(text)
        self._length += len(text)

    def space(self) -> None:
        self._spaced = bool(self._texts)
        length = self._length - self._piece_start
        if length > _PIECE and (length > _LONGEST_PIECE or self._texts[-1].endswith(_SENTENCE_ENDS)):
            self.end_piece()

    def end_piece(self) -> None:
        if self._texts:
            self.cleaned.pieces.append((self._piece_start, "".join(self._texts)))
            self._piece_start = self._length = self._length + 1
            self._texts, self._spaced = [], False
