"""The files of other lexicons, as marks: a term, one of the source's own labels, and a number on its own scale."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

import orjson

from affect_rules.errors import InputError, unknown
from affect_rules.files import open_table
from affect_rules.induction.wordnet import POS_OF_LETTER, WordNet
from affect_rules.lexicon.entries import ANY
from affect_rules.sources.decoding import decoded_lines
from affect_rules.sources.shapes import to_number

_NUMBER = r"[-+−]?\d{0,9}[.,]?\d{1,30}(?:[eE][-+]?\d{1,3})?"
_GAP = r"[\t,; ]+"
_EMOLEX = re.compile(rf'"?(\S.{{0,300}}?)"?{_GAP}"?([a-zA-Z]+)"?{_GAP}"?({_NUMBER})"?[\t,; ]*')
_AFFECT_LIST = re.compile(r"([anvrs])#\d+\s+(.+)")
_SENTIWORDNET = re.compile(rf"([anvrs])\t\d+\t({_NUMBER})\t({_NUMBER})\t([^\t]+)(?:\t.*)?")
_SENSE = re.compile(r"(?<!\S)(\S+)#([1-9]\d{0,3})(?!\S)")
_VADER = re.compile(rf"([^\t]+)\t({_NUMBER})(?:\t.*)?")
_THOUSANDS = re.compile(r"[.,\s](?=\d{3}\b)")
_PREAMBLE_LINES = 200


class Mark(NamedTuple):
    term: str
    pos: str
    label: str
    number: float


class Given(NamedTuple):
    path: Path
    labels: Collection[str]  # those that have a mapping
    least_frequency: float
    wordnet: WordNet | None


def _lines(path: Path) -> Iterator[str]:
    try:
        with path.open("rb") as stream:
            yield from decoded_lines(stream, str(path))
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error


def _records(
    path: Path, pattern: re.Pattern[str], example: str, labels: Collection[str] = ()
) -> Iterator[tuple[Any, ...]]:
    """Notes may stand above the first record. After it, a line that is no record or comment is a mistake."""
    begun, doubt = False, None
    for number, line in enumerate(map(str.strip, _lines(path)), 1):
        if line[:1] == line[-1:] == '"' and '"\t"' in line:  # a spreadsheet has quoted every cell
            line = line[1:-1].replace('"\t"', "\t").replace('""', '"')
        if match := pattern.fullmatch(line):
            if doubt:
                raise doubt
            begun = True
            yield match.groups()
        elif line.strip("\t ,;") and not line.startswith("#"):
            error = InputError(f"{path}:{number}: expected a line like `{example}`, not `{line[:60]}`")
            if begun:
                raise error
            # Cells with a number or a label, just above the first record, are a broken record and no note.
            cells = line.lower().split("\t")
            doubt = (
                error if len(cells) > 1 and any(cell in labels or re.search(r"\d", cell) for cell in cells) else None
            )
    if not begun:
        raise InputError(f"{path} has no line like `{example}`; is it a file of this lexicon?")


def _wide(given: Given, column: str) -> Iterator[Mark]:
    """A table with a column for each label, such as `column`. The first other column holds the terms."""
    format = None if given.path.suffix.lower() == ".xlsx" else "csv"
    with open_table(given.path, column, input_format=format) as table:
        names = {name: name.strip().lower() for name in table.columns}
        labels = [name for name in names if names[name] in given.labels]
        counts = next((name for name in names if names[name] == "freq"), None)
        if (terms := next((name for name in names if name not in (*labels, counts)), None)) is None:
            raise InputError(f"{given.path} has no column of terms")
        for row, (text, cells) in enumerate(table, 1):
            if isinstance(text, InputError):
                raise InputError(f"{given.path}, row {row}: {text}")
            if counts and to_number(_THOUSANDS.sub("", str(cells.get(counts)))) < given.least_frequency:
                continue
            term, _, letter = (first := str(cells.get(terms) or "")).rpartition("#")
            term, pos = (term, POS_OF_LETTER[letter]) if term and letter in POS_OF_LETTER else (first, ANY)
            for name in labels:
                yield Mark(term, pos, names[name], to_number(str(cells.get(name) or 0)))


def _emolex(given: Given) -> Iterator[Mark]:
    path = given.path
    if path.suffix.lower() == ".json":  # as the NRCLex package keeps it
        try:
            words = orjson.loads("".join(_lines(path))).items()
            return iter([Mark(word, ANY, label.lower(), 1) for word, labels in words for label in labels])
        except (ValueError, AttributeError, TypeError):
            raise InputError(f'{path} needs to be JSON like {{"word": ["joy", "positive"]}}') from None
    if path.suffix.lower() == ".xlsx" or _has_heading(path, given.labels):
        return _wide(given, "anger")
    records = _records(path, _EMOLEX, "word<tab>anger<tab>1", given.labels)
    # The list of senses writes `word--its, synonyms`.
    return (Mark(word.partition("--")[0], ANY, label.lower(), to_number(x)) for word, label, x in records)


def _has_heading(path: Path, labels: Collection[str]) -> bool:
    """Whether a line has many of the labels as cells. A note that lists them in a sentence has spaces between."""
    rows = (
        re.split("[\t,;|]", line.strip().lower().replace('"', "")) for line in islice(_lines(path), _PREAMBLE_LINES)
    )
    return any(2 * len({*cells} & {*labels}) > len(labels) for cells in rows)


def _wordnet_affect(given: Given) -> Iterator[Mark]:
    path = given.path
    if path.suffix.lower() == ".xml" or (path / "a-synsets.xml").is_file():
        yield from _affect_synsets(path if path.is_dir() else path.parent, given)
        return
    lists = [file for file in sorted(path.iterdir()) if file.stem.lower() in given.labels] if path.is_dir() else [path]
    if not lists:
        raise InputError(f"{path} holds neither a-synsets.xml nor lists that are named for emotions, such as joy.txt")
    for file in lists:
        if (label := file.stem.lower()) not in given.labels:
            raise InputError(f"{file}: a list is named for its emotion; {unknown('emotion', label, given.labels)}")
        for letter, words in _records(file, _AFFECT_LIST, "n#01234567 word other_word"):
            yield from (Mark(word, POS_OF_LETTER[letter], label, 1) for word in words.split())


def _affect_synsets(folder: Path, given: Given) -> Iterator[Mark]:
    """Nouns have categories, and the other synsets point to nouns. The words are in WordNet."""
    if given.wordnet is None:
        raise InputError("a-synsets.xml holds only the numbers of synsets; name WordNet 1.6's folder with --wordnet")
    parents = {each.get("name"): each.get("isa") for each in _xml(folder / "a-hierarchy.xml").iter("categ")}
    synsets = [each.attrib for each in _xml(folder / "a-synsets.xml").iter() if "id" in each.attrib]
    categories = {synset["id"]: synset.get("categ") for synset in synsets}
    lost = 0
    for synset in synsets:
        letter, _, offset = synset["id"].partition("#")
        words = given.wordnet.words_at(letter, int(offset)) if letter in POS_OF_LETTER and offset.isdecimal() else []
        lost += not words
        category, climbed = categories.get(synset.get("noun-id", synset["id"])), set()
        while category and category not in given.labels and category not in climbed:
            climbed.add(category)
            category = parents.get(category)
        if category and category in given.labels:
            yield from (Mark(word, POS_OF_LETTER[letter], category, 1) for word in words)
    if 2 * lost > len(synsets):
        raise InputError(
            f"that WordNet lacks {lost:,} of the {len(synsets):,} synsets; WordNet-Affect needs version 1.6"
        )


def _xml(path: Path) -> ElementTree.Element:
    try:
        return ElementTree.parse(path).getroot()
    except (ElementTree.ParseError, OSError, ValueError) as error:
        raise InputError(f"cannot read {path}: {getattr(error, 'strerror', None) or error}") from error


def _sentiwordnet(given: Given) -> Iterator[Mark]:
    sums: dict[tuple[str, str], list[float]] = {}
    example = "a<tab>01234567<tab>0.5<tab>0<tab>word#1<tab>gloss"
    for letter, positive, negative, senses in _records(given.path, _SENTIWORDNET, example):
        for word, rank in _SENSE.findall(senses):
            totals = sums.setdefault((word, POS_OF_LETTER[letter]), [0.0, 0.0, 0.0])
            for index, number in enumerate((to_number(positive), to_number(negative), 1)):
                totals[index] += number / int(rank)
    for (word, pos), (positive, negative, weight) in sums.items():
        yield Mark(word, pos, "positive", positive / weight)
        yield Mark(word, pos, "negative", negative / weight)


def _vader(given: Given) -> Iterator[Mark]:
    return (Mark(term, ANY, "rating", to_number(x)) for term, x in _records(given.path, _VADER, "word<tab>1.5"))


READERS: dict[str, Callable[[Given], Iterator[Mark]]] = {
    "emolex": _emolex,
    "wordnet-affect": _wordnet_affect,
    "sentiwordnet": _sentiwordnet,
    "vader": _vader,
    "depechemood": lambda given: _wide(given, "angry"),
}
