import pytest

from affect_rules import RuleError, load_profile


def load(*contents, suffix="yaml"):
    stored = {f"{n}.{suffix}": each if isinstance(each, bytes) else each.encode() for n, each in enumerate(contents)}
    return load_profile("empty.yaml", (), list(stored), {**stored, "empty.yaml": b""}).lexicon


def entries(lexicon):
    return [(e.term, e.pos, e.amounts, e.classes) for found in lexicon.entries.values() for e in found]


CLEAN = "term,pos,joy,valence,class\ncafé,noun,0.5,-0.25,place\nno,,,,denial\n"


@pytest.mark.parametrize(
    "table",
    [
        CLEAN,
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ";").replace(".", ","),
        CLEAN.replace(",", ", ").title(),
        "My words\n\n" + CLEAN.replace("\n", "\r\n") + ",,,,\n",
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(table):
    assert entries(load(table, suffix="csv")) == [
        ("café", "noun", {"joy": 0.5, "valence": -0.25}, ("place",)),
        ("no", "any", None, ("denial",)),
    ]


@pytest.mark.parametrize(
    ("suffix", "content", "message"),
    [
        ("csv", "term,angr\nx,1", "unknown column `angr`: did you mean `anger`"),
        ("csv", "term,pride\nx,1", "list it under `emotions` in a rule file"),
        ("csv", "joy,fear\n1,1", "needs a `term` column"),
        ("csv", "term,joy,Joy\nx,1,1", "given twice"),
        ("csv", "term,joy\nx,high", "0.csv:2: `joy` needs a number from 0 to 1"),
        ("csv", "term,joy\nx,nan", "needs a number"),
        ("csv", "term,joy\nx,", "write 0 to silence it"),
        ("csv", "term,joy\nx,0,5", "under no column name"),
        ("csv", "```\nterm,joy", r"^0\.csv:1: this is a Markdown code fence"),
        ("csv", "term,pos,joy\nx,nown,1", "did you mean `noun`"),
        ("yaml", "entries: [{value: joi 1, any: x}]", "did you mean `joy`"),
        ("yaml", "entries: [{value: joy 1}]", "no terms"),
        ("yaml", "entries: [{any: x}]", "need a `value`"),
        ("yaml", "entries: [{is: nothing, any: x}]", "unknown class"),
        ("yaml", "entries: [{value: none, any: a <nothing>}]", "unknown class"),
        ("yaml", "entries: [{value: none, any: a *}]", "between two words"),
        ("yaml", "silence: ['']", "from 1 to 20 words"),
    ],
)
def test_a_mistake_is_named(suffix, content, message):
    with pytest.raises(RuleError, match=message):
        load(content, suffix=suffix)


def test_terms_are_words_and_never_yaml_values():
    lexicon = load("""{contractions: {"n't": not}, entries: {value: none, any: [no, null, Well-Off, don’t care]}}""")
    assert list(lexicon.entries) == ["no", "null", "well off", "do not care"]


def test_the_form_beats_the_lemma_and_a_later_layer_beats_both():
    base = "entries: [{value: joy 0.1, any: love}, {value: joy 0.2, verb: love}, {value: joy 0.3, any: loving}]"
    words = [("love", "love", "NOUN"), ("loves", "love", "VERB"), ("loving", "love", "VERB")]
    assert [load(base).sense(*word).entry.amounts["joy"] for word in words] == [0.1, 0.2, 0.3]
    layered = load(base, "entries: {value: joy 0.9, any: love}")
    assert [layered.sense(*word).entry.amounts["joy"] for word in words] == [0.9] * 3


def test_an_override_keeps_classes_and_silence_takes_them_from_every_form():
    base = "classes: {top: {kind: k}, low: {is: top, entries: {value: joy 0.3, factor: 2, any: [love, loving]}}}"
    overridden = load(base, "entries: {value: joy 1, any: love}").sense("loving", "love", "VERB")
    assert (overridden.classes, overridden.kind, overridden.factor) == ({"low", "top"}, "k", 2)
    assert load(base, "silence: love").sense("loving", "love", "VERB")[1:] == (None, set(), 1, None)


def test_an_override_with_another_emotion_keeps_the_classes_but_not_their_kind():
    base = "classes: {fright: {kind: alarm, entries: {value: fear 0.6, any: scare}}}"
    sense = load(base, "entries: {value: joy 0.4, any: scare}").sense("scares", "scare", "VERB")
    assert (sense.classes, sense.kind) == ({"fright"}, None)


def test_a_cycle_of_classes_ends_and_a_long_chain_is_refused():
    assert load("classes: {a: {is: b}, b: {is: a}}").ancestry["a"] == ("a", "b")
    with pytest.raises(RuleError, match="at most 50 classes above"):
        load("classes:\n  c0: {}\n" + "".join(f"  c{n + 1}: {{is: c{n}}}\n" for n in range(2000)))


@pytest.mark.parametrize(
    ("form", "parsed", "tag", "lemma"),
    [
        ("glitched", "glitche", "VERB", "glitch"),
        ("glitched", "glitched", "ADJ", "glitch"),
        ("Glitches", "glitches", "PROPN", "glitches"),
        ("hated", "hate", "VERB", "hate"),
        ("interested", "interested", "ADJ", "interested"),
    ],
)
def test_only_a_lemma_that_is_no_word_is_mended(form, parsed, tag, lemma):
    lexicon = load("{words: hate interested, entries: {value: none, any: [glitch, hat, interest]}}")
    assert lexicon.lemma(form.lower(), parsed, tag) == lemma
