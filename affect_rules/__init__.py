"""A rule-based emotion analyzer for English that explains every verdict."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from affect_rules.analyzer import Analyzer, analyze
    from affect_rules.errors import AffectRulesError, InputError, ParserError, RuleError
    from affect_rules.profile import load_profile
    from affect_rules.result import Result

# Each name is imported when first used: pytest and spaCy import this package for its plugins in every project.
_HOMES = {
    "AffectRulesError": "errors",
    "Analyzer": "analyzer",
    "InputError": "errors",
    "ParserError": "errors",
    "Result": "result",
    "RuleError": "errors",
    "analyze": "analyzer",
    "load_profile": "profile",
}
__all__ = [
    "AffectRulesError",
    "Analyzer",
    "InputError",
    "ParserError",
    "Result",
    "RuleError",
    "analyze",
    "load_profile",
]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return __all__
