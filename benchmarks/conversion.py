"""How well spaCy's trees, once converted, agree with a treebank's Universal Dependencies.

    python benchmarks/conversion.py en_ewt-ud-dev.conllu [--show RELATION]

The parser gets the treebank's own words and sentences. A word is right when both its head and its relation are.
The figures hold the parser's mistakes as well as the conversion's.
"""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import spacy
from spacy.tokens import Doc

from affect_rules.backends.conllu import read_conllu
from affect_rules.backends.model import find_pipeline
from affect_rules.backends.spacy_doc import doc_trees
from affect_rules.tree import Tree

RELATIONS = (
    *("nsubj", "obj", "advmod", "amod", "cop", "aux", "xcomp", "ccomp", "advcl", "acl", "acl:relcl", "conj", "cc"),
    *("mark", "case", "obl", "nmod", "nmod:poss", "det", "parataxis"),
)
ALL = "all but punct"


def pairs(treebank: Path, model: str | None) -> Iterator[tuple[Tree, Tree]]:
    """Each gold tree with ours."""
    nlp = spacy.load(find_pipeline(model), exclude=["ner"])
    with treebank.open(encoding="utf-8") as lines:
        gold = [tree for parsed in read_conllu(lines) for tree in parsed.trees]
    docs = (
        Doc(
            nlp.vocab,
            words=list(tree.forms),
            spaces=[end < start for end, start in zip(tree.ends, [*tree.starts[1:], 0], strict=True)],
            sent_starts=[at == 0 for at in range(len(tree.forms))],
        )
        for tree in gold
    )
    for tree, doc in zip(gold, nlp.pipe(docs), strict=True):
        (ours,) = doc_trees(doc)
        yield tree, ours


def arc(tree: Tree, word: int) -> str:
    return f"{tree.relations[word]} of {tree.forms[tree.heads[word]] if tree.heads[word] >= 0 else 'nothing'}"


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    options.add_argument("treebank", type=Path)
    options.add_argument("--model", help="a spaCy pipeline other than the default")
    options.add_argument("--show", metavar="RELATION", help="print the disagreements over one relation")
    args = options.parse_args()
    wanted, given, right = Counter[str](), Counter[str](), Counter[str]()
    for gold, ours in pairs(args.treebank, args.model):
        for word, (expected, found) in enumerate(zip(gold.relations, ours.relations, strict=True)):
            agree = expected == found and gold.heads[word] == ours.heads[word]
            for counts, relation, count in ((wanted, expected, 1), (given, found, 1), (right, found, agree)):
                counts[relation] += count
                counts[ALL] += count and relation != "punct"
            if not agree and args.show in (expected, found):
                print(f"{gold.forms[word]}: {arc(gold, word)}, not {arc(ours, word)}: {' '.join(gold.forms)}")
    print("| relation | words | precision | recall | F1 |\n|---|--:|--:|--:|--:|")
    for name in (*RELATIONS, "root", ALL):
        totals = (given[name], wanted[name], (given[name] + wanted[name]) / 2)
        print(f"| {name} | {wanted[name]} |", *(f"{100 * right[name] / (total or 1):.1f} |" for total in totals))


if __name__ == "__main__":
    main()
