"""Each emotion's colour. Its name always stands beside it."""

from __future__ import annotations

from typing import NamedTuple


class Colour(NamedTuple):
    terminal: str  # readable on a light and on a dark background
    page: str


COLOURS = {
    "anger": Colour("red", "#d1382f"),
    "disgust": Colour("green", "#5d8a1f"),
    "fear": Colour("medium_purple", "#7d4fc4"),
    "guilt": Colour("orange4", "#8c6239"),
    "interest": Colour("dark_cyan", "#0f9488"),
    "joy": Colour("dark_goldenrod", "#e3a008"),
    "sadness": Colour("dodger_blue2", "#2f6fd0"),
    "shame": Colour("hot_pink3", "#cf5c9f"),
    "surprise": Colour("dark_orange3", "#f0762b"),
}
_PLAIN = Colour("default", "#8a919c")


def colour(emotion: str) -> Colour:
    return COLOURS.get(emotion, _PLAIN)
