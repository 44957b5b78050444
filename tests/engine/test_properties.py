"""Whatever comes in: no exception, values in range, spans inside the text, and a trace that replays."""

import json
import re
from functools import cache, reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from affect_rules import Analyzer
from affect_rules.engine import program
from affect_rules.language.layers import builtin_profiles
from affect_rules.language.syntax import show
from affect_rules.tree import PARTS_OF_SPEECH, RELATIONS, Parsed, Tree

quick = settings(max_examples=100, derandomize=True, deadline=None)
profiles = pytest.mark.parametrize("profile", sorted(builtin_profiles()))
analyzer_of = cache(Analyzer)


class Replay:
    """The arithmetic, written again from its description, for the operations of a trace."""

    def __init__(self, profile):
        self.names, self.tables = profile.channels.names, profile.tables

    def scale(self, value, factor):
        def one(x):
            start = max(x, 0.8)
            excess = x * factor - start
            return x * factor if excess <= 0 else start + (1 - start) * excess / (excess + 1 - start)

        return {name: one(x) for name, x in value.items()}

    def remap(self, value, table):
        sums = dict.fromkeys(self.names, 0.0)
        for name, x in value.items():
            for target, weight in self.tables[table][self.names.index(name)]:
                sums[self.names[target]] += x * weight
        return {name: min(max(x, 0), 1) for name, x in sums.items()}

    def sum(self, *values):
        return {name: 1 - reduce(lambda rest, each: rest * (1 - each.get(name, 0)), values, 1) for name in self.names}

    def max(self, *values):
        return {name: max(value.get(name, 0) for value in values) for name in self.names}

    def run(self, operation, known):
        stack = [[]]
        for token in re.findall(r"\{.*?\}|[\w.-]+\(?|\)", operation):
            if token.endswith("("):
                stack.append([getattr(self, token[:-1])])
            elif token == ")":
                function, *arguments = stack.pop()
                stack[-1].append(function(*arguments))
            elif token.startswith("{"):
                amounts = {name: float(x) for name, x in map(str.split, token[1:-1].split(","))}
                valence = amounts.pop("valence", 0)
                stack[-1].append({**amounts, "positive": max(valence, 0), "negative": max(-valence, 0)})
            else:
                stack[-1].append(float(token) if token[0].isdigit() else known.get(token, token))
        return stack[0][0]

    def close(self, one, other):
        return all(abs(one.get(name, 0) - other.get(name, 0)) < 1e-3 for name in self.names)

    def check(self, result):
        values = {None: {}}
        for number, step in enumerate(result["trace"]):
            known = {"head": values[step["head"]], "dep": values[step["dep"]], "none": {}}
            if step["stage"] in ("role", "function"):
                continue
            assert self.close(step["before"], known["head"])
            if step["rule"] == "lexicon":
                values[number] = step["after"]
            elif step["blocked_by"] or step["rule"] == "verdict":
                values[number] = known["head"]
            else:
                values[number] = self.run(step["operation"], known)
            assert self.close(values[number], step["after"]), step
        final = values[max(number for number in values if number is not None)]
        assert result["scores"] == pytest.approx({name: final.get(name, 0) for name in result["scores"]}, abs=1e-3)
        assert result["valence"] == pytest.approx(final.get("positive", 0) - final.get("negative", 0), abs=1e-3)


def check(analyzer, given_text):
    result = analyzer.analyze(given_text)
    data = result.to_dict()
    assert data["text"] == getattr(given_text, "text", given_text)
    assert data["status"] != "error", data["error"]
    assert json.loads(json.dumps(data, allow_nan=False))["scores"] == data["scores"]
    for part in (data, *data["sentences"]):
        assert all(0 <= x <= 1 for x in (part["intensity"], abs(part["valence"]), *part["scores"].values()))
    assert {mention["emotion"] for mention in data["mentions"]} == set(data["emotions"])
    assert all(0 <= x <= 1 for step in data["trace"] for x in step["after"].values())
    spans = [each.span for each in (*result.sentences, *result.trace, *result.evidence)]
    spans += [span for mention in result.mentions for span in mention[3:] if span]
    spans += [span for tree in result.trees for span in zip(tree.starts, tree.ends, strict=True)]
    assert all(0 <= start < end <= len(data["text"]) for start, end in spans)
    if data["status"] == "ok":
        Replay(analyzer.profile).check(data)


PHRASES = [
    *("I", "she", "me", "it", "am", "was", "would", "could", "have", "not", "never", "no", "without", "very", "so"),
    *("slightly", "more", "but", "and", "or", "if", "because", "with", "happy", "sad", "afraid", "love", "hate"),
    *("lied", "lost", "great", "kill", "stop", "wish", "thanks", "damn", "fed up with", "over the moon"),
    *("made my day", "let me down", ":)", ":(", "😂", "/s", "lol", "!", "?", ",", ".", "HAPPY", "sooo"),
]
SCRAPS = [
    *" \n\t\0\u200b\u200d\ufe0f\u0301\ud800*#@'’`&<>[](-_İß",
    "&lt;",
    "&#39;",
    "<br>",
    "n't",
    "www.a.b",
    "🏽",
    "f**",
]
texts = st.lists(
    st.sampled_from(PHRASES).map(lambda word: word + " ") | st.sampled_from(PHRASES + SCRAPS) | st.text(max_size=3),
    max_size=25,
).map("".join)


@st.composite
def parses(draw, *, projective=False):
    text, trees = "", []
    for _ in range(draw(st.integers(1, 3))):
        forms = " ".join(draw(st.lists(st.sampled_from(PHRASES), min_size=1, max_size=10))).split()
        rng = draw(st.randoms(use_true_random=True))
        order = rng.sample(range(len(forms)), len(forms))
        heads = [-1] * len(forms)
        for at, word in enumerate(order[1:], 1):
            placed = order[:at]
            if projective:  # as in a search tree: the later placed of its two neighbours
                left, right = [w for w in placed if w < word], [w for w in placed if w > word]
                heads[word] = max([*sorted(left)[-1:], *sorted(right)[:1]], key=order.index)
            else:
                heads[word] = rng.choice(placed)
        common = ("advmod", "advmod", "nsubj", "obj", "conj", "xcomp", "ccomp", "aux", "amod", "case", "mark", "obl")
        relations = ["root" if head < 0 else rng.choice(rng.choice((common, common, RELATIONS))) for head in heads]
        starts = []
        for form in forms:
            starts.append(len(text))
            text += form + " "
        pos = [rng.choice(rng.choice((("VERB", "ADJ", "NOUN"), PARTS_OF_SPEECH))) for _ in forms]
        features = [rng.choice(("", "Tense=Past|VerbForm=Part", "Degree=Cmp")) for _ in forms]
        ends = [start + len(form) for start, form in zip(starts, forms, strict=True)]
        trees.append(Tree(forms, forms, pos, features, heads, relations, starts, ends))
    return Parsed(text, trees)


@quick
@given(st.text(st.characters(), max_size=60))
def test_arbitrary_unicode(analyzer, text):
    check(analyzer, text)


@profiles
@quick
@given(text=texts)
def test_words_among_symbols_markup_and_invisible_characters(profile, text):
    check(analyzer_of(profile), text)


@profiles
@quick
@given(parse=parses())
def test_random_trees(profile, parse):
    check(analyzer_of(profile), parse)


@cache
def unindexed(profile):
    """An analyzer that tries every rule at every word. Tests of meaning stay in the index, which spends words."""

    def split(tests, matcher, real=program.split):
        kept = [test for test in tests if re.search(r"\b(class|term)!?=", show(test))]
        slots, rest = real(kept, matcher)
        return slots, [*rest, *(test for test in tests if test not in kept)]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(program, "split", split)
        patch.setattr(program, "needs", lambda *arguments, **options: [])
        patch.setattr(program, "_demand_a_value", lambda tests: False)
        patch.setattr(program, "Conditions", lambda *parts, real=program.Conditions: real(*parts[:3], 0))
        return Analyzer(analyzer_of(profile).profile)


@profiles
@quick
@given(parse=parses(projective=True))
def test_the_index_changes_no_result(profile, parse):
    assert analyzer_of(profile).analyze(parse).to_dict() == unindexed(profile).analyze(parse).to_dict()
