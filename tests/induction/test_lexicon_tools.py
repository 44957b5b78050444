"""Every lexicon, vector and WordNet file here is invented, in the layout of the real ones."""

import numpy as np
import pytest
from click.testing import CliRunner

from affect_rules import InputError, load_profile
from affect_rules.cli.main import main
from affect_rules.induction.expanding import expand, find_seeds, lexicon_file
from affect_rules.induction.importing import import_lexicon
from affect_rules.induction.table import lexicon_table
from affect_rules.induction.vectors import load_vectors
from affect_rules.induction.wordnet import open_wordnet

WORDS = """
classes:
  rage: {entries: [{value: "anger 0.8, valence -0.5", adj: [furious, enraged]}]}
entries: [{value: "joy 0.5, valence 0.9", any: [serene, cheer up]}]
"""
VECTORS = {
    "very": (1, 0.1, 0),
    "Hulk": (1, 0.1, 0),
    "hulk": (1, 0.1, 0),
    "furious": (1, 0, 0),
    "enraged": (1, 0.05, 0),
    "serene": (0.6, 0, 0.8),
    "irate": (1, 0.1, 0),
    "fume": (1, 0.3, 0),
    "fuming": (1, 0.2, 0),
    "placid": (0.65, 0, 0.75),
    "mild": (1, 0.2, 0),
    "unfurious": (1, 0.1, 0),
    "table": (0, 3, 0),
}
# A synset's part of speech, words, and pointers to other synsets by their place here.
SYNSETS = [
    ("a", ["furious", "wroth", "Berserker"], [("!", 1, "0101"), ("&", 2, "0000")]),
    ("a", ["mild"], [("!", 0, "0101")]),
    ("s", ["hopping_mad"], [("&", 0, "0000")]),
    ("n", ["dudgeon"], []),
]
LINE = 128


def offset(index):
    return LINE * sum((pos == "n") == (SYNSETS[index][0] == "n") for pos, _, _ in SYNSETS[:index])


@pytest.fixture
def wordnet_folder(tmp_path):
    pytest.importorskip("nltk")
    files = {
        name: "" for pos in ("adj", "adv", "noun", "verb") for name in (f"data.{pos}", f"index.{pos}", f"{pos}.exc")
    }
    for index, (pos, words, pointers) in enumerate(SYNSETS):
        name, letter = ("noun", "n") if pos == "n" else ("adj", "a")
        members = "".join(f"{word} 0 " for word in words)
        links = "".join(f"{symbol} {offset(to):08} a {ends} " for symbol, to, ends in pointers)
        line = f"{offset(index):08} 00 {pos} {len(words):02} {members}{len(pointers):03} {links}| a gloss"
        files[f"data.{name}"] += line.ljust(LINE - 1) + "\n"
        files[f"index.{name}"] += "".join(f"{word.lower()} {letter} 1 0 1 0 {offset(index):08}\n" for word in words)
    (folder := tmp_path / "dict").mkdir()
    for name, content in files.items():
        (folder / name).write_bytes(content.encode())
    return folder


@pytest.fixture(scope="module")
def pipeline(tmp_path_factory):
    import spacy

    nlp = spacy.blank("en")
    for word, vector in VECTORS.items():
        nlp.vocab.set_vector(word, np.array(vector, "f"))
    nlp.to_disk(folder := tmp_path_factory.mktemp("vectors"))
    return folder


@pytest.fixture
def lexicon(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "words.yaml").write_text(WORDS)
    (tmp_path / "small.yaml").write_text("lexicons: [words.yaml]")
    return load_profile("small.yaml").lexicon


def loaded(name, content):
    """The entries that a file adds to the small profile."""
    entries = load_profile("small.yaml", lexicons=[name], stored={name: content.encode()}).lexicon.entries
    return {term: found[-1] for term, found in entries.items() if found[-1].file == name}


def test_vectors_are_of_unit_length_or_zero(pipeline):
    assert load_vectors(pipeline).unit(["table", "nonesuch", ""]).tolist() == [[0, 1, 0], [0, 0, 0], [0, 0, 0]]


def test_a_pipeline_without_vectors_is_refused():
    with pytest.raises(InputError, match="no table of word vectors"):
        load_vectors("en_core_web_sm")


def test_vectors_propose_near_words_but_no_known_word_form_name_function_word_or_opposite(lexicon, pipeline):
    candidates = expand(find_seeds(lexicon, classes=["rage"]), lexicon, load_vectors(pipeline))
    entries = loaded("new.yaml", lexicon_file(candidates))
    assert list(entries) == ["irate", "mild", "fume"]
    assert (entries["irate"].amounts, entries["irate"].classes) == ({"anger": 0.64, "valence": -0.4}, ("rage",))


def test_wordnet_adds_relatives_and_strikes_out_antonyms(lexicon, pipeline, wordnet_folder):
    with open_wordnet(wordnet_folder) as wordnet:
        candidates = expand(find_seeds(lexicon, ["furious"]), lexicon, load_vectors(pipeline), wordnet)
    found = {each.entry.term: each.entry.pos for each in candidates}
    assert found == {"irate": "any", "fume": "any", "wroth": "adj", "hopping mad": "adj"}


def test_new_seeds_need_a_value_and_are_written_too(lexicon, pipeline):
    with pytest.raises(InputError, match=r"`irate`.*--value"):
        find_seeds(lexicon, ["irate"])
    candidates = expand(find_seeds(lexicon, ["irate"], value="anger 0.5"), lexicon, load_vectors(pipeline), limit=1)
    assert [each.entry.amounts for each in candidates] == [{"anger": 0.5}, {"anger": 0.4}]


def test_expand_writes_a_file_and_never_replaces_one_unasked(lexicon, wordnet_folder, tmp_path):
    line = "lexicon expand furious --no-vectors --wordnet dict --profile small.yaml -o new.yaml"
    assert CliRunner().invoke(main, line).exit_code == 0
    assert "wroth" in loaded("new.yaml", (tmp_path / "new.yaml").read_text())
    assert "--force" in CliRunner().invoke(main, line).output


EMOLEX = {("grumpish", "any"): {"anger": 0.4, "valence": -0.4}}
WIDE = "Positive,Negative,Anger,Anticipation,Disgust,Fear,Joy,Sadness,Surprise,Trust"
MOODS = "AFRAID\tAMUSED\tANGRY\tANNOYED\tDONT_CARE\tHAPPY\tINSPIRED\tSAD"
SHARES = "0.6\t0.1\t0.1\t0\t0.2\t0\t0\t0"
FEARED = {"fear": 0.5, "valence": -0.4}
FORMATS = [
    ("emolex", "a.txt", "grumpish\tanger\t1\ngrumpish\tjoy\t0\ngrumpish\tnegative\t1\nplank\ttrust\t1\n", EMOLEX),
    ("emolex", "a.txt", "A title\n\ngrumpish--cross, sour\tanger\t1\r\ngrumpish--glum\tnegative\t1\r\n", EMOLEX),
    ("emolex", "a.csv", f"English (en),French,{WIDE}\ngrumpish,grognon,0,1,1,0,0,0,0,0,0,0\n", EMOLEX),
    ("emolex", "a.json", '{"grumpish": ["anger", "negative"]}', EMOLEX),
    (
        "wordnet-affect",
        "surprise.txt",
        "a#00000001 agog\nv#00000002 bowl_over\n",
        {("agog", "adj"): {"surprise": 0.6}, ("bowl over", "verb"): {"surprise": 0.6}},
    ),
    (
        "sentiwordnet",
        "a.txt",
        "# POS\tID\tPosScore\tNegScore\tSynsetTerms\tGloss\na\t00000001\t0.75\t0\tnifty#1\tgood\n"
        "a\t00000002\t0\t0.75\tnifty#2 no_good#1\tbad\nn\t00000003\t0\t0\tplank#1\twood\n\t\t\t\t#\t\n",
        {("nifty", "adj"): {"valence": 0.25}, ("no good", "adj"): {"valence": -0.75}},
    ),
    (
        "vader",
        "a.txt",
        "nifty\t2.0\t0.5\t[2, 2]\n:-{\t-1.0\t0.5\t[-1, -1]\n=cmd\t1.0\t0\t[1, 1]\n",
        {("nifty", "any"): {"valence": 0.5}, (":-{", "any"): {"valence": -0.25}},
    ),
    ("vader", "a.txt", 'word\tmean\n"naff"\t"−2,0E+00"\n', {("naff", "any"): {"valence": -0.5}}),
    ("depechemood", "a.csv", f"freq\t{MOODS}\tword\n1,500\t{SHARES}\tlurk\n", {("lurk", "any"): FEARED}),
    ("depechemood", "a.txt", f"Lemma#PoS\t{MOODS}\nlurk#v\t{SHARES}\n", {("lurk", "verb"): FEARED}),
    ("depechemood", "a.tsv", f"\t{MOODS}\tfreq\nlurk\t{SHARES}\t50\nrare\t{SHARES}\t2\n", {("lurk", "any"): FEARED}),
]


@pytest.mark.parametrize(("format", "name", "content", "expected"), FORMATS)
def test_each_format_becomes_a_table_that_loads(lexicon, tmp_path, format, name, content, expected):
    (tmp_path / name).write_text(content)
    entries = loaded("new.tsv", lexicon_table(import_lexicon(format, name).entries))
    assert {(term, entry.pos): entry.amounts for term, entry in entries.items()} == expected


def test_wordnet_affect_synsets_take_the_nearest_mapped_category(wordnet_folder, tmp_path):
    (tmp_path / "a-hierarchy.xml").write_text('<categ-list><categ name="huff" isa="anger"/></categ-list>')
    synsets = '<syn-list><noun-syn id="n#{0}" categ="huff"/><adj-syn id="a#{1}" noun-id="n#{0}"/></syn-list>'
    (tmp_path / "a-synsets.xml").write_text(synsets.format(offset(3), offset(2)))
    with open_wordnet(wordnet_folder) as wordnet:
        entries = import_lexicon("wordnet-affect", tmp_path, wordnet=wordnet).entries
        assert [(term, amounts["anger"]) for term, _, amounts in entries] == [("dudgeon", 0.6), ("hopping mad", 0.6)]
        (tmp_path / "a-synsets.xml").write_text(synsets.format(7, 9999))
        with pytest.raises(InputError, match=r"version 1\.6"):
            import_lexicon("wordnet-affect", tmp_path, wordnet=wordnet)


def test_an_import_does_not_replace_what_the_profile_has_unless_asked(lexicon, tmp_path):
    (tmp_path / "v.txt").write_text("furious\t-2\nserenest\t2\ncheered up\t2\nnifty\t2\n")
    line = "lexicon import vader v.txt --profile small.yaml"
    result = CliRunner().invoke(main, line)
    assert list(loaded("new.tsv", result.stdout)) == ["nifty"]
    assert "Left out 3 that the profile has" in result.stderr
    assert len(loaded("new.tsv", CliRunner().invoke(main, f"{line} --all").stdout)) == 4


@pytest.mark.parametrize(
    ("format", "content", "message"),
    [
        ("vader", "nifty\t2\nbroken line\n", r"a\.txt:2: expected"),
        ("vader", "nifty\t20\n", "from -4 to 4"),
        ("vader", "naff\tn/a\t0.5\nnifty\t2\t0.5\n", r"a\.txt:1: expected"),
        ("emolex", "naff\tanger\t?\nnifty\tjoy\t1\n", r"a\.txt:1: expected"),
        ("vader", "", "no line like"),
        ("emolex", "nifty\tglee\t1\n", "unknown label `glee`"),
        ("depechemood", f"word\t{MOODS}\nlurk\tmuch\n", "needs a number"),
        ("depechemood", "nifty\t2\n", "angry"),
        ("wordnet-affect", "n#1 word\n", "named for its emotion"),
        ("sentiwordnet", "nifty\t2\n", "no line like"),
    ],
)
def test_a_wrong_file_gets_a_message(tmp_path, format, content, message):
    (tmp_path / "a.txt").write_text(content)
    with pytest.raises(InputError, match=message):
        import_lexicon(format, tmp_path / "a.txt")
