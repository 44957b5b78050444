"""Every error that the package raises on purpose."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from importlib import import_module
from types import ModuleType

_SHOWN_PROBLEMS = 50
_EXCERPT_WIDTH = 100


class AffectRulesError(Exception):
    """The root of the package's errors. Its message gives the cause and the remedy."""


class InputError(AffectRulesError):
    """A text, table or option that cannot be used."""


class ParserError(AffectRulesError):
    """The parser or its model is not available."""


@dataclass(frozen=True, slots=True)
class Problem:
    """One mistake in a file. `caret` is an offset into `excerpt`."""

    file: str
    line: int
    message: str
    excerpt: str = ""
    caret: int = 0

    def __str__(self) -> str:
        heading = f"{self.file}:{self.line}: {self.message}" if self.line else f"{self.file}: {self.message}"
        if not self.excerpt:
            return heading
        start = max(0, self.caret - _EXCERPT_WIDTH + 20)
        shown = self.excerpt[start : start + _EXCERPT_WIDTH].replace("\n", " ")
        return f"{heading}\n    {shown}\n    {' ' * (self.caret - start)}^"


class RuleError(AffectRulesError):
    """All the mistakes found in rule, lexicon or suite files."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(sorted(dict.fromkeys(problems), key=lambda p: (p.file, p.line, p.caret)))
        super().__init__(self.problems)

    def __str__(self) -> str:
        lines = [str(problem) for problem in self.problems[:_SHOWN_PROBLEMS]]
        if len(self.problems) > _SHOWN_PROBLEMS:
            lines.append(f"and {len(self.problems) - _SHOWN_PROBLEMS} more mistakes")
        return "\n".join(lines)


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """The message for a name that is not among the known ones, with the nearest of them."""
    names = {option.lower(): option for option in sorted(known)}
    message = f"unknown {what} `{name[:60]}`"
    if close := get_close_matches(name[:60].lower(), names, n=1):
        return f"{message}: did you mean `{names[close[0]]}`?"
    return f"{message}: expected one of {', '.join(names.values())}" if 0 < len(names) <= 20 else message


def require(module: str, extra: str) -> ModuleType:
    """Import an optional library, or say how to install it."""
    try:
        return import_module(module)
    except ImportError as error:
        raise AffectRulesError(f"this needs {module}; install it with: pip install 'affect-rules[{extra}]'") from error
