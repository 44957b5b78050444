"""Clean text for the parser, with the cues taken from it and a map back to the original."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from affect_rules.engine.chunks import Part
from affect_rules.tree import Span

# The parser gets pieces of bounded length, which keeps its memory flat and its time linear.
PIECE = 1_000
_LONGEST_PIECE = 2_000
# Where to cut, the safest first. A stop after a word with a capital may be an abbreviation's.
_CUTS = [re.compile(cut) for cut in (r"""(?: [a-z]++\.|[!?])["')]? (?![a-z])""", r"""[.!?;:]["')]? """, ", ", " ")]
_STOPS = ".!?"
_MOST_LEANING = 3  # chunks joined to the one before, as in "I 'd 've ,"; an endless row would make an endless word

Styled = tuple[int, int, tuple[str, ...]]  # a clean start and end, with the styles between them


class Symbol(NamedTuple):
    term: str
    span: Span  # in the original
    at: int  # where it stood in the clean text
    styles: tuple[str, ...]


class Cleaned:
    """Offsets called `clean` count through all the pieces, with one space between them."""

    __slots__ = ("_anchors", "_starts", "pieces", "respelled", "styles", "symbols")

    def __init__(self) -> None:
        self.pieces: list[tuple[int, str]] = []  # each with its clean offset
        self.symbols: list[Symbol] = []
        self.styles: list[Styled] = []
        self.respelled: dict[Span, str] = {}  # the words that were mended, by their span in the original
        # From each clean offset on, the text is the original from `start`; `end` is set where it was rewritten.
        self._starts: list[int] = []
        self._anchors: list[tuple[int, int | None]] = []

    def anchor(self, clean: int, start: int, end: int | None) -> None:
        self._starts.append(clean)
        self._anchors.append((start, end))

    def original(self, start: int, end: int) -> Span:
        """The span of the user's text that a span of the clean text came from."""
        starts = self._starts
        if not starts:
            return start, end
        first, last = bisect_right(starts, start) - 1, bisect_right(starts, end - 1) - 1
        (begin, rewritten), (base, stop) = self._anchors[first], self._anchors[last]
        return (
            begin + start - starts[first] if rewritten is None else begin,
            base + end - starts[last] if stop is None else stop,
        )

    def in_place(self) -> Cleaned:
        """For text that came parsed: the same cues at the text's own offsets, and nothing for a parser."""
        cues = Cleaned()
        cues.symbols = [symbol._replace(at=symbol.span[0]) for symbol in self.symbols]
        cues.styles = [(*self.original(start, end), styles) for start, end, styles in self.styles]
        cues.respelled = self.respelled
        return cues


class Writer:
    """Builds the clean text, single-spaced, noting an anchor wherever it stops following the original."""

    def __init__(self) -> None:
        self.cleaned = Cleaned()
        self._texts: list[str] = []
        self._length = self._paragraph = 0
        self._shift: int | None = None  # original offset minus clean offset, while the text is unchanged
        self._spaced = False
        self._leaning = 0
        self._removed = False  # whether a symbol or a link was the last thing read
        self._standing: dict[str, int] = {}  # the symbols since the last text, as indexes

    def add(self, part: Part, position: int, typed: str) -> None:
        start, end, text = position + part.start, position + part.end, part.text
        if part.symbol:
            self._add_symbol(Symbol(part.symbol, (start, end), self._length, part.styles))
        if text == " ":
            self.space()
            self._removed = self._removed or end > start
            return
        last = self._texts[-1][-1] if self._texts else ""
        if not text or (self._removed and _is_stranded(text, last)):
            return
        if (part.leans or (self._removed and text[0] in ".,!?")) and last.isalnum() and self._leaning < _MOST_LEANING:
            self._spaced = False
            self._leaning += 1
        self.write(text, start, end)
        if part.styles:
            self.cleaned.styles.append((self._length - len(text), self._length, part.styles))
        if text != typed and " " not in text:
            self.cleaned.respelled[start, end] = text

    def _add_symbol(self, symbol: Symbol) -> None:
        """A symbol that comes again with no text between is one symbol, repeated."""
        symbols = self.cleaned.symbols
        index = self._standing.setdefault(symbol.term, len(symbols))
        if index == len(symbols):
            symbols.append(symbol)
            return
        first = symbols[index]
        end = symbol.span[1] if index == len(symbols) - 1 else first.span[1]
        styles = first.styles if "repeated" in first.styles else (*first.styles, "repeated")
        symbols[index] = Symbol(first.term, (first.span[0], end), first.at, styles)

    def write(self, text: str, start: int, end: int) -> None:
        if self._spaced:
            self._texts.append(" ")
            self._length += 1
            self._leaning = 0
        exact = len(text) == end - start
        if not exact or self._shift != start - self._length:
            self.cleaned.anchor(self._length, start, None if exact else end)
            self._shift = start - self._length if exact else None
        self._texts.append(text)
        self._length += len(text)
        self._spaced = self._removed = False
        self._standing.clear()

    def space(self) -> None:
        self._spaced = bool(self._texts)

    def end_paragraph(self) -> None:
        if self._texts:
            self.cleaned.pieces += _pieces("".join(self._texts), self._paragraph)
            self._paragraph = self._length = self._length + 1
            self._texts, self._spaced, self._leaning = [], False, 0


def _is_stranded(text: str, last: str) -> bool:
    """Whether this is punctuation that belonged to something taken out, as in "Fine. Lol." and "OMG, no"."""
    if text[0] in ".,":
        return not last or last in _STOPS or text == last
    return text[0] in _STOPS and last in tuple(_STOPS)


def _pieces(text: str, offset: int) -> Iterator[tuple[int, str]]:
    start = 0
    while len(text) - start > _LONGEST_PIECE:
        cuts = (cut.search(text, start + PIECE, start + _LONGEST_PIECE) for cut in _CUTS)
        if not (found := next(filter(None, cuts), None)):
            break
        yield offset + start, text[start : found.end() - 1]
        start = found.end()
    yield offset + start, text[start:]
