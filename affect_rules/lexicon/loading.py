"""Lexicon files, in YAML or as tables, into one checked lexicon."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from pathlib import PurePath
from typing import Any

from affect_rules.affect import Channels
from affect_rules.errors import InputError, Problem, RuleError
from affect_rules.lexicon.entries import ANY, GAP, POS_TAGS, SYMBOL, Entry, Lexicon, WordClass
from affect_rules.lexicon.format import LEXICON_FILE
from affect_rules.lexicon.tables import read_table
from affect_rules.sources.amounts import read_amounts
from affect_rules.sources.nodes import Text, placed, problem, read_yaml, report_unknown
from affect_rules.sources.shapes import Filled
from affect_rules.sources.shelf import BUILTIN, YAML_SUFFIXES, Shelf, label

MAX_TERM_WORDS = 20
MAX_CLASSES = 10_000
MAX_CLASSES_ABOVE = 50
_LONGEST_ENDING = 8
_PLAIN_TERM = re.compile(r"[a-z]+(?: (?:\* )?[a-z]+){0,8}")
_TERM_WORD = re.compile(r"<[\w-]+>|[,!?]|[^\s,!?-]+")
_WORDLIKE = re.compile(r"\w|<[\w-]+>|\*\s|'\w\w")
_EMOJI_DRESS = re.compile("[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]")
_entry = partial(tuple.__new__, Entry)  # cheaper than `Entry(...)`, tens of thousands of times


def undressed(emoji: str) -> str:
    """Without skin tones and presentation marks, which do not change the feeling."""
    return _EMOJI_DRESS.sub("", emoji)


def normal_term(typed: str, lexicon: Lexicon) -> str:
    """A term as the lexicon stores it: in lower case, with hyphens and contractions opened into words."""
    if _PLAIN_TERM.fullmatch(typed):
        return str(typed)
    if (symbol := undressed(typed.strip())) in lexicon.symbols or not _WORDLIKE.match(symbol):
        return symbol
    words = []
    for word in _TERM_WORD.findall(typed.lower().replace("’", "'")):
        if word in lexicon.contractions:
            words.append(lexicon.contractions[word])
        elif "'" in word and (ending := _contracted_ending(word, lexicon)):
            words += [word.removesuffix(ending), lexicon.contractions[ending]]
        else:
            words.append(word)
    return " ".join(words)


def _contracted_ending(word: str, lexicon: Lexicon) -> str | None:
    endings = (word[-size:] for size in range(_LONGEST_ENDING, 0, -1))
    return next((ending for ending in endings if "'" in ending and ending in lexicon.contractions), None)


def load_lexicon(layers: Iterable[Sequence[str]], channels: Channels, shelf: Shelf, problems: list[Problem]) -> Lexicon:
    """Each layer is a list of files and folders. Mistakes are added to `problems`."""
    loader = _Loader(Lexicon(channels), problems)
    for loader.layer, paths in enumerate(layers):
        for path in paths:
            try:
                for file in shelf.lexicons_in(path):
                    loader.add_file(shelf.read(file), label(file), own=not file.startswith(BUILTIN))
            except RuleError as error:
                problems.extend(error.problems)
    return loader.finish()


class _Loader:
    def __init__(self, lexicon: Lexicon, problems: list[Problem]) -> None:
        self.lexicon = lexicon
        self.problems = problems
        self.layer = 0
        self.added: list[Entry] = []  # by the file that is being read
        self.value_names = (*lexicon.channels.emotions, "valence")
        self.named_classes: list[Text] = []  # checked at the end: a class may be declared in a later file
        self.spelling_layers: dict[str, int] = {}
        self.symbolic: dict[tuple[str, ...], bool] = {}  # for each list of classes, until a class is declared

    def add_file(self, data: bytes, file: str, *, own: bool) -> None:
        try:
            if PurePath(file).suffix.lower() in YAML_SUFFIXES:
                node = read_yaml(data, file, self.problems)
                if node is not None and (content := LEXICON_FILE.read(node, self.problems)):
                    self._add_yaml(content)
            else:
                self._add_table(data, file)
        except RuleError as error:
            self.problems.extend(error.problems)
        except InputError as error:
            line, message = re.findall(r"(?s)^(?::(\d+))?:? ?(.*)", str(error).removeprefix(file))[0]
            self.problems.append(Problem(file, int(line or 0), message))
        self._file_entries(own)

    def _add_table(self, data: bytes, file: str) -> None:
        for line, typed, pos, amounts, classes, factor in read_table(data, file, self.value_names, self.problems):
            for name in classes:  # a table has nowhere else to declare a class
                if name not in self.lexicon.classes:
                    self._declare(name, {})
            plain = not classes and _PLAIN_TERM.fullmatch(typed)
            if term := typed if plain else self._read_term(placed(typed, file, line), self._are_symbols(classes)):
                self.added.append(_entry((term, pos, amounts, classes, factor, file, line, self.layer, False)))

    def _add_yaml(self, content: Filled) -> None:
        lexicon = self.lexicon
        for typed, standard in content.get("spellings", {}).items():
            lexicon.spellings[typed.lower()] = " ".join(standard.split())
            self.spelling_layers[typed.lower()] = self.layer
        lexicon.contractions.update(content.get("contractions", {}))
        lexicon.stand_in = str(content.get("stand-in", lexicon.stand_in))
        words = [word for word in content.get("words", "").lower().split() if word not in lexicon.words]
        lexicon.words.update(zip(words, range(len(lexicon.words), len(lexicon.words) + len(words)), strict=True))
        for typed in content.get("silence", ()):
            self._silence(typed)
        for name, body in content.get("classes", {}).items():
            self._declare(name, body)
        for name, body in content.get("classes", {}).items():
            for group in body.get("entries", ()):
                self._add_group(group, (name,))
        for group in content.get("entries", ()):
            self._add_group(group, ())

    def _silence(self, typed: Text) -> None:
        # An entry stays behind, so that a silenced form does not fall back on its lemma.
        if self._check_words(typed, term := normal_term(typed, self.lexicon)):
            self.added.append(Entry(term, ANY, {}, (), None, typed.file, typed.line, self.layer, silences=True))

    def _declare(self, name: Text, body: Mapping[str, Any]) -> None:
        """Declaring a class again adds to it."""
        if len(self.lexicon.classes) >= MAX_CLASSES and name not in self.lexicon.classes:
            raise RuleError([problem(name, f"a lexicon has at most {MAX_CLASSES:,} classes")])
        self.symbolic.clear()
        self.named_classes += body.get("is", ())
        old = self.lexicon.classes.get(name, WordClass(name, "", (), None))
        parents = tuple(dict.fromkeys((*old.parents, *body.get("is", ()))))[: MAX_CLASSES_ABOVE + 1]
        kind = str(body["kind"]) if "kind" in body else old.kind
        self.lexicon.classes[name] = WordClass(old.name, body.get("doc", old.doc), parents, kind)

    def _add_group(self, group: Filled, classes: tuple[str, ...]) -> None:
        self.named_classes += group.get("is", ())
        classes += tuple(group.get("is", ()))
        amounts = read_amounts(group["value"], self.value_names, self.problems) if "value" in group else None
        lists = [pos for pos in (ANY, *POS_TAGS) if pos in group]
        if not lists:
            self.problems.append(group.problem(f"no terms: list them under {ANY}, {', '.join(POS_TAGS)}"))
        if amounts is None and not classes and "factor" not in group:
            self.problems.append(group.problem("these terms need a `value`, a class or a `factor`"))
        symbolic, factor, layer = self._are_symbols(classes), group.get("factor"), self.layer
        for pos in lists:
            for typed in group[pos]:
                plain = not symbolic and _PLAIN_TERM.fullmatch(typed)
                if term := plain[0] if plain else self._read_term(typed, symbolic):
                    self.added.append(
                        _entry((term, pos, amounts, classes, factor, typed.file, typed.line, layer, False))
                    )

    def _are_symbols(self, classes: tuple[str, ...]) -> bool:
        if classes not in self.symbolic:
            self.symbolic[classes] = any(SYMBOL in self._lineage(name) for name in classes)
        return self.symbolic[classes]

    def _read_term(self, typed: Text, symbolic: bool) -> str | None:
        if not symbolic and _WORDLIKE.match(typed.strip()):
            return term if self._check_words(typed, term := normal_term(typed, self.lexicon)) else None
        if len((term := undressed(typed.strip())).split()) != 1:
            self.problems.append(problem(typed, "a term is one symbol, or words; this is neither"))
            return None
        self.lexicon.symbols.add(term)
        return term

    def _file_entries(self, own: bool) -> None:
        lexicon, entries = self.lexicon, self.lexicon.entries
        for entry in self.added:
            if entry.term in entries and not entry.silences:
                entries[entry.term].append(entry)
            else:
                entries[entry.term] = [entry]
        terms = {entry.term for entry in self.added}
        for term in lexicon.spellings.keys() & terms:
            if self.spelling_layers[term] < self.layer:
                del lexicon.spellings[term]
        if own:
            lexicon.own_terms |= terms
        self.added.clear()

    def _check_words(self, typed: Text, term: str) -> bool:
        words = term.split()
        if not 0 < len(words) <= MAX_TERM_WORDS:
            self.problems.append(problem(typed, f"a term has from 1 to {MAX_TERM_WORDS} words"))
            return False
        if GAP in (words[0], words[-1]) or f"{GAP} {GAP} " in term or words.count(GAP) > 3:
            self.problems.append(problem(typed, "a gap `*` stands between two words, and a term has at most three"))
            return False
        for word in words:
            if word.startswith("<") and word.endswith(">"):
                self.named_classes.append(placed(word[1:-1], typed.file, typed.line))
        return True

    def _lineage(self, name: str) -> tuple[str, ...]:
        """The class and all above it, nearest first."""
        classes = self.lexicon.classes
        lineage, seen = [name], {name}
        for member in lineage:
            if len(lineage) > MAX_CLASSES_ABOVE + 1:
                break
            for parent in classes[member].parents if member in classes else ():
                if parent not in seen:
                    seen.add(parent)
                    lineage.append(parent)
        return tuple(str(member) for member in lineage if member in classes)

    def finish(self) -> Lexicon:
        lexicon = self.lexicon
        for name in self.named_classes:
            if name not in lexicon.classes:
                report_unknown(self.problems, name, "class", name, lexicon.classes)
        lexicon.own_words = {word for term in lexicon.own_terms for word in term.split()}
        lexicon.ancestry = {name: self._lineage(name) for name in lexicon.classes}
        self.problems += [
            problem(body.name, f"a class has at most {MAX_CLASSES_ABOVE} classes above it")
            for name, body in lexicon.classes.items()
            if len(lexicon.ancestry[name]) > MAX_CLASSES_ABOVE + 1
        ]
        return lexicon
