"""The first stage: text as people type it, read into clean text and symbolic cues."""

from __future__ import annotations

import re
from functools import partial
from itertools import pairwise

from affect_rules.engine.chunks import ChunkReader
from affect_rules.engine.cleaned import PIECE, Cleaned, Writer
from affect_rules.engine.memo import Memo
from affect_rules.engine.spelling import STRAIGHT, Case
from affect_rules.lexicon.entries import Lexicon

LEADS_ON = "leads-on"  # a class of the lexicon

# A title leaves only short and very common words without a capital.
_SMALL_WORD_LENGTH, _SMALL_WORD_RANK = 4, 150

_LAYOUT = re.compile(
    r"""
      (?P<block> </?(?i:p|br|div|li|tr|h[1-6])(?:\s[^<>]{0,300})?/?>
               | <(?i:script|style|pre)\b[^<]{0,5000}+</\w{3,6}>
               | ```[^`]{0,5000}+```
               | \n[ \t\r]{0,80}\n
               | \n(?=[*•>-]\ |\d\d?[.)]\ )
               | \n(?<![^\n]{55}\n)(?<!,\n)(?<!,\r\n)(?=[A-Z]) )  # a long line was only wrapped
    | </?[A-Za-z][A-Za-z0-9]{0,10}(?:\s[^<>=]{1,40}=[^<>]{0,500})?\s?/?>
    | `(?<![\w`]`)(?![\s`])[^`'’\n]{1,200}+`(?![\w`])             # code
    | \[(?=[^\[\]]{1,300}+\]\((?:https?:|/))                      # the brackets and address of a Markdown link
    | \]\((?:https?:|/)[^\s()\]]{0,1000}+\)
    | [^\S ]
    """,
    re.VERBOSE,
)


class Cleaner:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        reader = ChunkReader(lexicon)
        self._parts = [Memo(partial(reader.read, case=case)).__getitem__ for case in Case]

    def clean(self, text: str) -> Cleaned:
        edges = [0]
        if "<" in text or "`" in text or "](" in text or not text.isprintable():
            text = self._blank_layout(text, edges)
        elif len(text) <= PIECE:
            chunks = text.split(" ")
            if list(map(self._parts[self._case(text, chunks)], chunks)).count(None) == len(chunks):
                cleaned = Cleaned()
                cleaned.pieces.append((0, text))
                return cleaned
        writer = Writer()
        for start, end in pairwise([*edges, len(text)]):
            self._write_paragraph(text[start:end], start, writer)
        return writer.cleaned

    def _blank_layout(self, text: str, edges: list[int]) -> str:
        """Markup and odd white space as spaces, so that no offset moves. Notes where each paragraph starts."""

        def blank(match: re.Match[str]) -> str:
            if match["block"]:
                edges.append(match.end())
            return match[0] if match[0] in self._lexicon.symbols else " " * len(match[0])

        return _LAYOUT.sub(blank, text)

    def _write_paragraph(self, text: str, offset: int, writer: Writer) -> None:
        chunks = text.split(" ")
        closing = self._closing_hashtags(text, chunks) if "#" in text else len(text)
        written = position = 0  # a stretch of plain chunks is written in one go
        opening = True
        for chunk, parts in zip(chunks, map(self._parts[self._case(text, chunks)], chunks), strict=True):
            if parts is not None:
                if written < position:
                    writer.write(text[written : position - 1], offset + written, offset + position - 1)
                    writer.space()
                    opening = False
                if position >= closing and chunk.startswith("#"):
                    writer.end_paragraph()
                opening = opening and chunk[:1] in "@" and len(parts) <= 1  # whom a reply is to is no part of it
                for part in () if opening and not (parts and parts[0].symbol) else parts:
                    writer.add(part, offset + position, chunk[part.start : part.end])
                writer.space()
                written = position + len(chunk) + 1
            position += len(chunk) + 1
        if written < position:
            writer.write(text[written:], offset + written, offset + len(text))
        writer.end_paragraph()

    def _closing_hashtags(self, text: str, chunks: list[str]) -> int:
        """The offset from which hashtags comment on the text, each by itself, rather than continue it."""
        closing = len(text)
        position = len(text) + 1
        for chunk in reversed(chunks):
            position -= len(chunk) + 1
            if chunk.startswith("#"):
                closing = position
            elif chunk[:1].isalpha() and "/" not in chunk and chunk.lower() not in self._lexicon.symbols:
                return closing + self._leads_on(chunk.lower().translate(STRAIGHT))
        return closing

    def _leads_on(self, word: str) -> bool:
        lexicon = self._lexicon
        word = lexicon.spellings.get(word, word).lower()
        sense = lexicon.sense(word, word, "X")
        return "'" in word[1:-1] or LEADS_ON in sense.classes or sense.factor != 1

    def _case(self, text: str, chunks: list[str]) -> Case:
        if text.isupper() and " " in text.strip():
            return Case.SHOUTED
        capitals = small = 0
        for before, chunk in pairwise(chunks):
            if chunk[:1].islower():
                if not self._is_small(chunk):
                    return Case.ORDINARY
                small += 1
            elif chunk[1:2].islower() and chunk[0].isupper() and before[-1:] not in ".!?":
                capitals += 1
        titled = capitals >= (3 if small else 2) and capitals >= 1.5 * small and not text[:1].islower()
        return Case.TITLE if titled else Case.ORDINARY

    def _is_small(self, word: str) -> bool:
        lexicon = self._lexicon
        return (
            len(word) <= _SMALL_WORD_LENGTH
            and lexicon.words.get(word, _SMALL_WORD_RANK) < _SMALL_WORD_RANK
            and not any(entry.amounts for entry in lexicon.entries.get(word, ()))
        )
