"""A result as HTML, and the templates that every page of the package shares."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from affect_rules.rendering.account import account, written
from affect_rules.rendering.diagram import MAX_WORDS, diagram
from affect_rules.rendering.highlights import highlights
from affect_rules.rendering.marks import marks
from affect_rules.rendering.palette import COLOURS
from affect_rules.rendering.selection import telling_sentences
from affect_rules.rendering.text import counted, excerpt, printable

if TYPE_CHECKING:
    from affect_rules.result import Result

_BRIEF_CHARACTERS = 800
_BRIEF_ROWS = 60


def to_html(result: Result, everything: bool = False) -> str:
    """A fragment with its own styles, and no script."""
    return f"<style>{render('rendering/result.css')}</style>{fragment(result, everything)}"


def fragment(result: Result, everything: bool = False, *, brief: bool = False, interactive: bool = False) -> Markup:
    """The result without its styles.

    `brief` bounds its size whatever the text's length. `interactive` makes a button of each step.
    """
    told = account(result, everything)
    if brief and len(told.rows) > _BRIEF_ROWS:
        told = told._replace(rows=told.rows[-_BRIEF_ROWS:], hidden=told.hidden + len(told.rows) - _BRIEF_ROWS)
    sentences = range(len(result.trees)) if everything else telling_sentences(result)
    passages = [(0, len(result.text))]
    if brief and len(result.text) > _BRIEF_CHARACTERS:
        spans = [result.sentences[sentence].span for sentence in sentences] or passages
        passages = [(start, min(end, start + _BRIEF_CHARACTERS)) for start, end in spans]
    found = marks(result)
    return render(
        "rendering/result.html",
        result=result,
        told=told,
        passages=highlights(result, told, passages if result.status != "empty" else ()),
        diagrams=[diagram(result, sentence, found) for sentence in sentences],
        max_words=MAX_WORDS,
        everything=everything,
        interactive=interactive,
    )


def render(template: str, /, **values: Any) -> Markup:
    """Fill a template, named by its path in the package. Every value is escaped unless it is `Markup`."""
    return Markup(_environment().get_template(template).render(values))


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent.parent),
        autoescape=True,
        auto_reload=False,
        finalize=_visible,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(colours=COLOURS, counted=counted, excerpt=excerpt, written=written)
    return environment


def _visible(value: object) -> object:
    """A lone surrogate cannot be saved, and a reordering mark would turn the page's own words around."""
    return printable(value, lines=True) if type(value) is str else value
