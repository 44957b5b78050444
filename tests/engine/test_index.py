"""Random rules on random trees: the index and the compiled tests must agree with reading a pattern naively."""

from hypothesis import given, settings
from hypothesis import strategies as st

CLASSES = {"very": "degree", "not": "negator", "her": "person", "it": None, "but": None}
VALUES = {
    "lemma": list(CLASSES),
    "class": ["degree", "negator", "person"],
    "pos": ["NOUN", "VERB", "ADJ"],
    "rel": ["obj", "nsubj", "amod", "mark"],
    "link": ["but", "it"],
}


class Sentence:
    def __init__(self, rows):
        self.words = [{"lemma": lemma, "class": CLASSES[lemma], "pos": pos, "rel": rel} for lemma, pos, rel, _ in rows]
        self.words[0]["rel"] = "root"
        self.heads = [row[3] % at if at else -1 for at, row in enumerate(rows)]

    def children(self, word):
        return [at for at, head in enumerate(self.heads) if head == word]

    def has(self, word, feature, values):
        if feature == "link":
            return any(self.has(at, "rel", ["mark"]) and self.has(at, "lemma", values) for at in self.children(word))
        return self.words[word][feature] in values

    def places(self, word, place):
        near = {"next": [word + 1], "prev": [word - 1], "parent": [self.heads[word]], "some": range(len(self.words))}
        return [at for at in near[place] if 0 <= at < len(self.words)]

    def __str__(self):
        arcs = zip(self.words, self.heads, strict=True)
        return " ".join(f"{word['lemma']}|{word['rel']}|{head + 1}|{word['pos']}" for word, head in arcs)


# A test is its text, with a function that reads it naively.
def feature(name, values):
    return f"{name}={'|'.join(values)}", lambda sentence, word: sentence.has(word, name, values)


def negated(test):
    return f"not ({test[0]})", lambda *place: not test[1](*place)


def unequal(test):
    return test[0].replace("=", "!="), negated(test)[1]


def either(one, other):
    return f"({one[0]}) or ({other[0]})", lambda *place: one[1](*place) or other[1](*place)


def every(tests):
    return ", ".join(text for text, _ in tests), lambda *place: all(holds(*place) for _, holds in tests)


def at(place, test):
    return f"{place}[{test[0]}]", lambda sentence, word: any(test[1](sentence, w) for w in sentence.places(word, place))


def has(relation, test):
    inner = every([feature("rel", [relation]), test])[1]
    return f"has {relation}[{test[0]}]", lambda sentence, word: any(inner(sentence, w) for w in sentence.children(word))


def one(name):
    return st.sampled_from(VALUES[name])


features = st.one_of(st.builds(feature, st.just(n), st.lists(one(n), min_size=1, max_size=3)) for n in VALUES)
tests = st.recursive(
    features | features.map(unequal),
    lambda inner: st.one_of(
        inner.map(negated),
        st.builds(either, inner, inner),
        st.builds(at, st.sampled_from(["next", "prev", "parent", "some"]), inner),
        st.builds(has, one("rel"), inner),
        st.lists(inner, min_size=2, max_size=2).map(every),
    ),
    max_leaves=3,
)
patterns = st.lists(tests, min_size=1, max_size=6).map(every)
sentences = st.lists(st.tuples(one("lemma"), one("pos"), one("rel"), st.integers(0, 9)), min_size=1, max_size=8)


@settings(max_examples=80, derandomize=True, deadline=None)
@given(patterns, tests, tests, one("rel"), st.lists(sentences.map(Sentence), min_size=4, max_size=4))
def test_rules_fire_exactly_where_their_patterns_hold(
    with_rules, parsed, tmp_path_factory, alone, head, dep, relation, trees
):
    arc = f"head[{head[0]}] -{relation}-> dep[{dep[0]}]"
    analyzer = with_rules(
        "disable: [degree-before, degree]\n"
        f"word: [{{id: alone, match: 'head[{alone[0]}]', result: '{{joy 0.1}}'}}]\n"
        f"phrase: [{{id: arc, match: '{arc}', result: '{{fear 0.1}}'}}]",
        tmp_path_factory.mktemp("rules"),
    )
    for tree in trees:
        words = range(len(tree.words))
        expected = {("alone", word, None) for word in words if alone[1](tree, word)} | {
            ("arc", word, child)
            for word in words
            for child in tree.children(word)
            if tree.has(child, "rel", [relation]) and head[1](tree, word) and dep[1](tree, child)
        }
        trace = analyzer.analyze(parsed(str(tree))).trace
        assert {(s.rule, s.head_word, s.dep_word) for s in trace if s.rule in ("alone", "arc")} == expected
