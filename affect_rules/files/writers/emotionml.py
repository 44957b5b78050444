"""W3C EmotionML 1.0: an `emotion` element for each row."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain
from typing import IO, Any

from affect_rules.affect import DIGITS, EMOTIONS
from affect_rules.files.table import Row
from affect_rules.files.writers import Pairs, Writer, details, stream_out
from affect_rules.files.writers.markup import xml_text
from affect_rules.files.writers.values import as_text
from affect_rules.result import Result

_VOCABULARIES = "http://www.w3.org/TR/emotion-voc/xml"


class EmotionML(Writer[bytes]):
    def encode(self, pairs: Pairs) -> bytes:
        return "".join([self._element(row, result) for row, result in pairs]).encode()

    def write(self, chunks: Iterable[bytes], stream: IO[bytes]) -> None:
        categories, vocabulary = f"{_VOCABULARIES}#fsre-categories", ""
        if tuple(self.layout.emotions) != EMOTIONS:  # the user's own emotions need a vocabulary that has them
            items = "".join(f'<item name="{_text(name)}"/>' for name in self.layout.emotions)
            categories, vocabulary = "#emotions", f'<vocabulary type="category" id="emotions">{items}</vocabulary>\n'
        opening = (
            '<?xml version="1.0" encoding="UTF-8"?>\n'
            '<emotionml version="1.0" xmlns="http://www.w3.org/2009/10/emotionml" xmlns:ar="urn:affect-rules"'
            f' category-set="{categories}" dimension-set="{_VOCABULARIES}#fsre-dimensions">\n{vocabulary}'
        )
        stream_out(chain([opening.encode()], chunks, [b"</emotionml>\n"]), stream)

    def _element(self, row: Row, result: Result) -> str:
        error = f' error="{_text(result.error)}"' if result.error else ""
        parts = [
            f'<emotion expressed-through="text"><info><ar:result status="{result.status}"'
            f' emotion="{_text(result.emotion)}" intensity="{result.intensity}"{error}/>'
        ]
        for name, value in row.cells.items():
            if name != self.layout.text_column or value != result.text:
                parts.append(f'<ar:cell name="{_text(name)}">{_text(value)}</ar:cell>')
        if self.layout.trace:
            parts += [f"<ar:{name}>{_text(value)}</ar:{name}>" for name, value in details(result).items()]
        parts.append("</info>")
        parts += [f'<category name="{_text(name)}" value="{result.scores[name]}"/>' for name in result.emotions]
        # The standard's scales run from 0 to 1, and it wants at least one of them even where nothing was measured.
        confidence = "" if result.status == "ok" else ' confidence="0"'
        parts.append(f'<dimension name="valence" value="{round((result.valence + 1) / 2, DIGITS + 1)}"{confidence}/>')
        return f"{''.join(parts)}{_text(result.text)}</emotion>\n"


def _text(value: Any) -> str:
    return xml_text(as_text(value), lambda character: character.encode("unicode_escape").decode())
