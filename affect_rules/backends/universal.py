"""The trees of spaCy's English pipelines, rewritten as Universal Dependencies.

spaCy lets function words head their phrases (prepositions, *be*); Universal Dependencies lets content words.
The few English words here belong to the mapping between the two schemes.
"""

from __future__ import annotations

from bisect import insort
from collections.abc import Sequence

_RENAMED = {
    **{"ROOT": "root", "acomp": "xcomp", "agent": "obl:agent", "attr": "xcomp", "auxpass": "aux:pass"},
    **{"csubjpass": "csubj:pass", "dative": "iobj", "dobj": "obj", "intj": "discourse", "meta": "dep"},
    **{"neg": "advmod", "nmod": "compound", "npadvmod": "obl:unmarked", "nsubjpass": "nsubj:pass", "oprd": "xcomp"},
    **{"pcomp": "advcl", "pobj": "obl", "poss": "nmod:poss", "preconj": "cc:preconj", "predet": "det:predet"},
    **{"prep": "obl", "prt": "compound:prt", "quantmod": "advmod", "relcl": "acl:relcl", "nominal": "nmod"},
}
# The labels that tell spaCy's English scheme from Universal Dependencies.
OWN_LABELS = frozenset(_RENAMED) - {"ROOT", "nmod"}

_NOMINAL = frozenset(("NOUN", "PROPN", "PRON", "NUM", "DET", "SYM"))
_VERBAL = frozenset(("VERB", "AUX"))
_SUBJECTS = frozenset(("nsubj", "nsubjpass", "csubj", "csubjpass", "expl"))
_PREDICATES = frozenset(("acomp", "attr", "oprd"))
_COMPLEMENTS = _PREDICATES | {"ccomp", "xcomp"}
_REPORTING = frozenset(
    {
        *("add", "admit", "announce", "answer", "argue", "ask", "believe", "claim", "complain", "cry", "declare"),
        *("exclaim", "explain", "guess", "insist", "mutter", "note", "recall", "remark", "reply", "report", "say"),
        *("scream", "shout", "sigh", "sob", "state", "suppose", "tell", "think", "warn", "whisper", "write", "yell"),
    }
)


def to_universal(
    lemmas: Sequence[str], pos: Sequence[str], tags: Sequence[str], heads: list[int], labels: list[str]
) -> list[str]:
    """Rewrite one sentence's `heads` in place, and return its relations. Time is linear in its length."""
    sentence = _Sentence(lemmas, pos, tags, heads, labels)
    if "cc" in labels or "conj" in labels:
        sentence.coordination()
    if "ccomp" in labels:
        sentence.clauses()
    if "pobj" in labels or "pcomp" in labels:
        sentence.prepositions()
    if "be" in lemmas:
        sentence.copulas()
    if "TO" in tags:
        for word, tag in enumerate(tags):
            if tag == "TO" and labels[word] == "aux":
                labels[word] = "mark"
    return [_RENAMED.get(label, label) for label in labels]


class _Sentence:
    __slots__ = ("children", "heads", "labels", "lemmas", "pos", "tags")

    def __init__(
        self, lemmas: Sequence[str], pos: Sequence[str], tags: Sequence[str], heads: list[int], labels: list[str]
    ) -> None:
        self.lemmas, self.pos, self.tags, self.heads, self.labels = lemmas, pos, tags, heads, labels
        # Each in the sentence's order. The extra last list holds the root, whose head is -1.
        self.children: list[list[int]] = [[] for _ in range(len(heads) + 1)]
        for word, head in enumerate(heads):
            self.children[head].append(word)

    def by_label(self, head: int) -> dict[str, int]:
        """The first dependent with each label."""
        labels = self.labels
        return {labels[word]: word for word in reversed(self.children[head])}

    def attach(self, word: int, head: int, label: str) -> None:
        self.children[self.heads[word]].remove(word)
        insort(self.children[head], word)
        self.heads[word] = head
        self.labels[word] = label

    def promote(self, word: int, head: int, label: str) -> None:
        """Put a word in its head's place. The head hangs from it by `label`, and hands over its other dependents."""
        self.attach(word, self.heads[head], self.labels[head])
        if others := self.children[head]:
            for other in others:
                self.heads[other] = word
            self.children[word] = sorted(self.children[word] + others)
            others.clear()
        self.attach(head, word, label)

    def coordination(self) -> None:
        """A conjunction goes with the conjunct after it, and every conjunct with the first."""
        heads, labels = self.heads, self.labels
        following: dict[int, int] = {}
        for word in range(len(heads) - 1, -1, -1):
            head = heads[word]
            if labels[word] == "conj":
                following[head] = word
            elif labels[word] == "cc" and word > head and head in following:
                self.attach(word, following[head], "cc")
        for word in range(len(heads)):
            if labels[word] == "conj" and labels[heads[word]] == "conj" and heads[word] < word:
                self.attach(word, heads[heads[word]], "conj")

    def clauses(self) -> None:
        """spaCy's `ccomp` also covers small clauses and comma splices."""
        heads, labels = self.heads, self.labels
        spliced: dict[int, list[int]] = {}
        for word in [word for word, label in enumerate(labels) if label == "ccomp"]:
            if word < heads[word]:
                spliced.setdefault(heads[word], []).append(word)
            else:
                self._small_clause(word)
        for head, (first, *others) in sorted(spliced.items(), reverse=True):
            if self._reports(head):
                continue
            self.attach(first, heads[head], labels[head])
            for word in (*others, head):
                self.attach(word, first, "parataxis")
            for word in self.children[head].copy():
                if word < first:
                    self.attach(word, first, labels[word])

    def _reports(self, verb: int) -> bool:
        """Whether the clause before a verb is what was said or thought."""
        return self.lemmas[verb] in _REPORTING and not any(
            word > verb and self.labels[word] in _COMPLEMENTS for word in self.children[verb]
        )

    def _small_clause(self, word: int) -> None:
        """In "makes me happy" and "want him to go", the inner subject is the outer object."""
        inner = self.by_label(word)
        if "mark" in inner or self.pos[self.heads[word]] not in _VERBAL:
            return
        auxiliary = inner.get("aux", inner.get("auxpass"))
        if auxiliary is not None:
            finite = self.tags[auxiliary] != "TO"
        else:
            finite = self.tags[word] in ("VBD", "VBP", "VBZ", "MD")
        if finite:
            return
        self.labels[word] = "xcomp"
        subject = inner.get("nsubj", inner.get("nsubjpass"))
        if subject is not None:
            self.attach(subject, self.heads[word], "dobj")

    def prepositions(self) -> None:
        """A preposition hangs from its object. Right to left, so that "out of" is settled from the inside."""
        heads, labels, pos = self.heads, self.labels, self.pos
        for word in range(len(heads) - 1, -1, -1):
            label = labels[word]
            if label not in ("prep", "agent", "dative") and pos[word] not in ("ADP", "SCONJ"):
                continue
            inner = self.by_label(word)
            content = inner.get("pobj", inner.get("pcomp", inner.get("obl")))
            if content is None:
                continue
            clause = labels[content] == "pcomp" and pos[content] in _VERBAL
            if labels[content] == "pobj" and "pcomp" in inner and pos[inner["pcomp"]] == "ADP":
                fixed = inner["pcomp"]  # because of
            else:
                fixed = None
            self.promote(content, word, "mark" if clause else "case")
            if fixed is not None:
                self.attach(fixed, word, "fixed")
            if label in ("prep", "dative", "pcomp", "advmod") or (clause and label == "agent"):
                nominal = pos[heads[content]] in _NOMINAL
                labels[content] = ("acl" if nominal else "advcl") if clause else ("nominal" if nominal else "obl")

    def copulas(self) -> None:
        """The predicate heads its clause, and takes the subject and the negator from *be*."""
        labels = self.labels
        for verb, lemma in enumerate(self.lemmas):
            if lemma != "be" or labels[verb] in ("aux", "auxpass"):
                continue
            inner = self.by_label(verb)
            if "expl" in inner:
                if "attr" in inner:
                    labels[inner["attr"]] = "nsubj"
            elif (predicate := self._predicate(verb)) is not None:
                self.promote(predicate, verb, "cop")

    def _predicate(self, verb: int) -> int | None:
        dependents, labels = self.children[verb], self.labels
        for wanted in (("acomp",), ("attr", "oprd", "dobj")):
            if found := [word for word in dependents if labels[word] in wanted]:
                return next((word for word in found if word > verb), found[-1])
        if any(word > verb and labels[word] in ("ccomp", "xcomp") for word in dependents):
            return None
        for label in ("obl", "advmod"):
            if found := [word for word in dependents if labels[word] == label and word > verb]:
                return found[0]
        return None
