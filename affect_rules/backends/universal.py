"""The trees of spaCy's English pipelines, rewritten as Universal Dependencies.

spaCy lets function words head their phrases (prepositions, *be*); Universal Dependencies lets content words.
The few English words here belong to the mapping between the two schemes.
"""

from __future__ import annotations

from bisect import bisect_left, insort
from collections.abc import Sequence
from itertools import pairwise

_RENAMED = {
    **{"ROOT": "root", "acomp": "xcomp", "agent": "obl:agent", "attr": "xcomp", "auxpass": "aux:pass"},
    **{"csubjpass": "csubj:pass", "dative": "iobj", "dobj": "obj", "intj": "discourse", "meta": "dep"},
    **{"neg": "advmod", "nmod": "compound", "npadvmod": "obl:unmarked", "nsubjpass": "nsubj:pass", "oprd": "xcomp"},
    **{"pcomp": "advcl", "pobj": "obl", "poss": "nmod:poss", "preconj": "cc:preconj", "predet": "det:predet"},
    **{"prep": "obl", "prt": "compound:prt", "quantmod": "advmod", "relcl": "acl:relcl"},
}
# The labels that tell spaCy's English scheme from Universal Dependencies.
OWN_LABELS = frozenset(_RENAMED) - {"ROOT", "nmod"}
# The two schemes mean different things by `nmod`, so ours has another name until the end.
_NMOD = "universal nmod"
_RENAMED[_NMOD] = "nmod"

_NOMINAL = frozenset(("NOUN", "PROPN", "PRON", "NUM", "DET", "SYM"))
_VERBAL = frozenset(("VERB", "AUX"))
_FINITE = frozenset(("VBD", "VBP", "VBZ", "MD"))
_PREPOSITIONS = frozenset(("prep", "agent", "dative"))
_ARGUMENTS = frozenset(("nsubj", "nsubjpass", "dobj", "pobj"))
_COMPLEMENTS = frozenset(("acomp", "attr", "oprd", "ccomp", "xcomp"))

# The lemmatizer leaves forms of "be" as they are when their apostrophe is missing or curly.
_BE = frozenset(("be", "s", "'s", "’s", "m", "’m", "r", "re", "’re", "ai"))
_BEFORE_FIXED = frozenset(("accord", "because", "due", "instead", "prior", "rather", "such"))
_HEDGES = frozenset(("kind", "sort"))
# Verbs whose object is the subject of a bare infinitive.
_CAUSING_OR_PERCEIVING = frozenset(("feel", "have", "hear", "help", "let", "make", "notice", "see", "watch"))
# Verbs that report the clause before them even with no quotation marks.
_REPORTING = frozenset(
    {
        *("add", "admit", "announce", "argue", "ask", "believe", "claim", "declare", "explain", "guess", "insist"),
        *("note", "recall", "remark", "reply", "report", "say", "state", "suppose", "tell", "think", "warn", "write"),
    }
)


def to_universal(
    lemmas: Sequence[str], pos: Sequence[str], tags: Sequence[str], heads: list[int], labels: list[str]
) -> list[str]:
    """Rewrite one sentence's `heads` in place, and return its relations. `labels` is used up."""
    sentence = _Sentence(lemmas, pos, tags, heads, labels)
    if "conj" in labels:
        sentence.coordination()
    if "auxpass" in labels:
        sentence.auxiliaries()
    if "ccomp" in labels:
        sentence.clauses()
    if not _HEDGES.isdisjoint(lemmas):
        sentence.hedges()
    if not _PREPOSITIONS.isdisjoint(labels) or "pobj" in labels:
        sentence.prepositions()
    if not _BE.isdisjoint(lemmas):
        sentence.copulas()
    if "it" in lemmas:
        sentence.extraposition()
    if "TO" in tags:
        sentence.infinitives()
    return list(map(_RENAMED.get, labels, labels))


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
        links = [word for word, label in enumerate(labels) if label in ("cc", "conj") and heads[word] < word]
        following: dict[int, int] = {}
        for word in reversed(links):
            if labels[word] == "conj":
                following[heads[word]] = word
            elif heads[word] in following:
                self.attach(word, following[heads[word]], "cc")
        for word in links:
            if labels[word] == labels[heads[word]] == "conj":
                self.attach(word, heads[heads[word]], "conj")

    def auxiliaries(self) -> None:
        """An auxiliary has no dependents: in "would be thrilled", the modal goes with the participle."""
        heads, labels = self.heads, self.labels
        for word, label in enumerate(labels):
            if heads[word] >= 0 and labels[heads[word]] == "auxpass" and label in ("aux", "neg", "mark", "nsubj"):
                self.attach(word, heads[heads[word]], "nsubjpass" if label == "nsubj" else label)

    def clauses(self) -> None:
        """spaCy's `ccomp` also covers small clauses and comma splices."""
        heads, labels = self.heads, self.labels
        spliced: dict[int, list[int]] = {}
        for word in [word for word, label in enumerate(labels) if label == "ccomp"]:
            if word < heads[word]:
                spliced.setdefault(heads[word], []).append(word)
            elif self._set_off(word):
                labels[word] = "parataxis"
            else:
                self._small_clause(word)
        # The last first, so that a chain of splices ends up on its first clause.
        for head, (first, *others) in sorted(spliced.items(), reverse=True):
            if self._reports(head):
                continue
            self.attach(first, heads[head], labels[head])
            for word in [word for word in self.children[head] if word < first]:
                self.attach(word, first, labels[word])
            for word in (*others, head):
                self.attach(word, first, "parataxis")

    def _reports(self, verb: int) -> bool:
        """Whether the clause before a verb is what was said or thought."""
        dependents = self.children[verb]
        if any(word > verb and self.labels[word] in _COMPLEMENTS for word in dependents):
            return False
        return self.lemmas[verb] in _REPORTING or any(word < verb and self.tags[word] == "''" for word in dependents)

    def _set_off(self, word: int) -> bool:
        """Whether only a comma or a dash joins a clause to the one before, which does not report it."""
        head = self.heads[word]
        siblings = self.children[head]
        place = bisect_left(siblings, word)
        before = [
            other for other in siblings[max(place - 1, 0) : place] + self.children[word][:1] if head < other < word
        ]
        return (
            any(self.tags[other] in (",", ":") for other in before)
            and self.lemmas[head] not in _REPORTING
            and not any(
                self.labels[other] == "mark" or self.tags[other] == "``" for other in self.children[word] + before
            )
            and self.lemmas[head] not in _BE
        )

    def _small_clause(self, word: int) -> None:
        """In "makes me happy" and "want him to go", the inner subject is the outer object."""
        inner, head = self.by_label(word), self.heads[word]
        if "mark" in inner or self.pos[head] not in _VERBAL:
            return
        if (auxiliary := inner.get("aux", inner.get("auxpass"))) is not None:
            small = self.tags[auxiliary] == "TO"
        elif self.tags[word] == "VB":
            small = self.lemmas[head] in _CAUSING_OR_PERCEIVING
        else:
            small = self.tags[word] not in _FINITE and self.lemmas[head] not in _REPORTING
        if small:
            self.labels[word] = "xcomp"
            if (subject := inner.get("nsubj", inner.get("nsubjpass"))) is not None:
                self.attach(subject, head, "dobj")

    def hedges(self) -> None:
        """In "kind of sad", the first word modifies the adjective and the second is fixed to it."""
        heads, labels = self.heads, self.labels
        for word, (lemma, following) in enumerate(pairwise(self.lemmas)):
            if lemma in _HEDGES and following == "of" and labels[word] == labels[word + 1] == "advmod":
                if heads[word] == word + 1:
                    self.attach(word, heads[word + 1], "advmod")
                if heads[word] == heads[word + 1]:
                    self.attach(word + 1, word, "fixed")

    def prepositions(self) -> None:
        """A preposition hangs from its object. Right to left, so that "out of" is settled from the inside."""
        labels, pos = self.labels, self.pos
        governors = {self.heads[word] for word, label in enumerate(labels) if label in ("pobj", "pcomp")}
        governors.update(word for word, label in enumerate(labels) if label in _PREPOSITIONS)
        for word in sorted(governors, reverse=True):
            label, inner = labels[word], self.by_label(word)
            content = self._object_of(word, inner)
            if content is None or label in ("case", "mark") or (pos[word] in _VERBAL and label not in _PREPOSITIONS):
                continue
            clause = labels[content] in ("pcomp", "advcl") and pos[content] in _VERBAL
            self.promote(content, word, "mark" if clause else "case")
            for first in (word - 1, word):
                if first >= 0 and self.lemmas[first] in _BEFORE_FIXED and self._joins(first, content):
                    labels[first] = labels[word]
                    self.attach(first + 1, first, "fixed")
                    break
            if label in ("prep", "dative", "pcomp", "advmod") or (clause and label == "agent"):
                head = self.heads[content]
                nominal = pos[head] in _NOMINAL or (pos[head] == "ADJ" and labels[head] in _ARGUMENTS)
                labels[content] = ("acl" if nominal else "advcl") if clause else (_NMOD if nominal else "obl")

    def _joins(self, first: int, content: int) -> bool:
        """Whether a word and the preposition after it both depend on `content`."""
        pair = self.heads[first : first + 2]
        return pair == [content, content] and self.pos[first + 1] in ("ADP", "SCONJ")

    def _object_of(self, preposition: int, inner: dict[str, int]) -> int | None:
        """Failing an object, the object of a second preposition, or the adverb of "at all" and "in there"."""
        for label in ("pobj", "pcomp", "obl", "advcl", "advmod", "amod"):
            if label in inner and (label == "pobj" or inner[label] > preposition):
                return inner[label]
        return None

    def copulas(self) -> None:
        """The predicate heads its clause, and takes the subject and the negator from *be*."""
        labels = self.labels
        for verb in [word for word, lemma in enumerate(self.lemmas) if lemma in _BE]:
            if labels[verb] in ("aux", "auxpass") or self.pos[verb] not in _VERBAL:
                continue
            inner = self.by_label(verb)
            if "expl" in inner:
                if "attr" in inner:
                    labels[inner["attr"]] = "nsubj"
            elif (predicate := self._predicate(verb)) is not None:
                if inner.get("attr", predicate) < predicate and "nsubj" not in inner:  # is that a threat?
                    labels[inner["attr"]] = "nsubj"
                self.promote(predicate, verb, "cop")

    def _predicate(self, verb: int) -> int | None:
        dependents, labels = self.children[verb], self.labels
        for wanted in (("acomp",), ("attr", "oprd", "dobj")):
            if found := [word for word in dependents if labels[word] in wanted]:
                return next((word for word in found if word > verb), found[-1])
        after = [word for word in dependents if word > verb]
        if any(labels[word] in ("ccomp", "xcomp") for word in after):
            return None  # the trouble is that it leaks
        # The order of "is really in love", "is really here" and "where is he".
        places = [word for word in after if labels[word] == "obl"]
        adverbs = [word for word in reversed(after) if labels[word] == "advmod"]
        questions = [word for word in dependents if self.tags[word] == "WRB"]
        return next(iter(places + adverbs + (questions if labels[verb] != "advcl" else [])), None)

    def extraposition(self) -> None:
        """In "it is sad that he left" and "it hurts me that he left", the clause is the real subject."""
        labels = self.labels
        subjects = {
            self.heads[word]: word
            for word, lemma in enumerate(self.lemmas)
            if lemma == "it" and labels[word] == "nsubj"
        }
        for head, word in subjects.items():
            inner = self.by_label(head)
            clause = inner.get("ccomp", inner.get("xcomp", -1) if "cop" in inner else -1)
            if clause > head and ("cop" in inner or "dobj" in inner or "xcomp" in inner):
                labels[word], labels[clause] = "expl", "csubj"

    def infinitives(self) -> None:
        labels = self.labels
        for word, tag in enumerate(self.tags):
            if tag == "TO" and labels[word] == "aux":
                labels[word] = "mark"
                if labels[self.heads[word]] == "relcl":  # things to do
                    labels[self.heads[word]] = "acl"
