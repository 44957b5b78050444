"""CoNLL-U, read and written through the conllu library."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

import conllu
from conllu.exceptions import ParseException

from affect_rules.backends.trees import Token, Word, located, tree_of
from affect_rules.tree import Parsed, Tree

_COLUMNS = ("id", "form", "lemma", "upos", "xpos", "feats", "head", "deprel", "deps", "misc")
# The library would take these apart, which is slow and of no use here.
_AS_WRITTEN: dict[str, Any] = dict.fromkeys(("xpos", "feats", "deps", "misc"), lambda cells, at: cells[at])


class Unreadable(Parsed):
    """A sentence that could not be read. It has no trees, and `problem` says why."""

    problem: str


def read_conllu(lines: Iterable[str]) -> Iterator[Parsed]:
    """Each sentence in turn. A broken tree is repaired; a sentence beyond repair comes as an `Unreadable`."""
    for filled, group in groupby(enumerate(lines, 1), key=lambda numbered: bool(numbered[1].strip())):
        if not filled:
            continue
        numbered = list(group)
        block = [line.strip("\ufeff\r\n") for _, line in numbered]
        comments = [line for line in block if line.startswith("#")]
        text = conllu.parse_token_and_metadata("\n".join([*comments, "#"])).metadata.get("text")
        if len(comments) == len(block) and not text:
            continue
        try:
            tokens = _tokens(conllu.parse_token_and_metadata("\n".join(block), field_parsers=_AS_WRITTEN))
        except (ParseException, ValueError) as error:
            unreadable = Unreadable(text or "", ())
            unreadable.problem = f"the sentence at line {numbered[0][0]} is not valid CoNLL-U: {str(error)[:200]}"
            yield unreadable
        else:
            text, starts = located(text, tokens)
            yield Parsed(text, [tree_of(tokens, starts)])


def _tokens(rows: conllu.TokenList) -> list[Token]:
    if any("deprel" not in row or row["id"] is None or not row["form"] for row in rows):
        raise ValueError("each line needs a number, a word and the other columns, with tabs between them")
    places = {row["id"]: place for place, row in enumerate(row for row in rows if isinstance(row["id"], int))}
    tokens: list[Token] = []
    words: list[Word] = []
    shared = range(0)  # the words of the last multi-word token
    for row in rows:
        number, spaced = row["id"], "SpaceAfter=No" not in row.get("misc", "")
        if isinstance(number, int):
            if number not in shared:
                tokens.append(Token(row["form"], words := [], spaced))
            lemma, features = (None if row[column] == "_" else row[column] for column in ("lemma", "feats"))
            words.append(Word(row["form"], lemma, row["upos"], features, places.get(row["head"], -1), row["deprel"]))
        elif number[1] == "-":  # anything else is an empty node, which only enhanced graphs use
            tokens.append(Token(row["form"], words := [], spaced))
            shared = range(number[0], number[2] + 1)
    if len(places) < sum(len(token.words) for token in tokens):
        raise ValueError("two words have the same number; put an empty line between sentences")
    if all(row["head"] is None for row in rows if row["id"] in places):
        raise ValueError("it has no dependency parse")
    return [token for token in tokens if token.words]


def write_conllu(parsed: Parsed) -> str:
    """A block for each sentence, with its own part of the text on one line."""
    return "".join(_block(parsed.text, tree) for tree in parsed.trees)


def _block(text: str, tree: Tree) -> str:
    rows: list[list[object]] = []
    for (start, end), group in groupby(range(len(tree.forms)), key=lambda at: (tree.starts[at], tree.ends[at])):
        words = list(group)
        misc = "SpaceAfter=No" if text[end : end + 1].strip() else None
        if len(words) > 1:
            rows.append([(words[0] + 1, "-", words[-1] + 1), _one_line(text[start:end]), *[None] * 7, misc])
            misc = None
        for at in words:
            form, lemma, features = _one_line(tree.forms[at]), _one_line(tree.lemmas[at]), tree.features[at] or None
            head, relation = tree.heads[at] + 1, tree.relations[at]
            rows.append([at + 1, form, lemma, tree.pos[at], None, features, head, relation, None, misc])
    metadata = conllu.Metadata(text=_one_line(text[tree.starts[0] : tree.ends[-1]]))
    return conllu.TokenList([conllu.Token(zip(_COLUMNS, row, strict=True)) for row in rows], metadata).serialize()


def _one_line(text: str) -> str:
    return " ".join(text.splitlines()).replace("\t", " ")
