import json
import random

import pytest

from affect_rules import Analyzer, InputError
from affect_rules.affect import EMOTIONS
from affect_rules.authoring.corpus import read_corpus
from affect_rules.authoring.diffing import diff
from affect_rules.authoring.evaluating import evaluate
from affect_rules.authoring.gold import Answer, Gold, read_key
from affect_rules.authoring.metrics import Tally

FILES = {
    "words.yaml": """
classes:
  negator: {entries: [{any: [not]}]}
entries:
- {value: "joy 0.8, valence 0.8", any: [happy]}
- {value: "anger 0.7, valence -0.7", any: [angry]}
- {value: "guilt 0.6, valence -0.4", any: [guilty]}
- {value: "fear 0.2", any: [dark]}
words: i am is it be not and she has an the room feel
""",
    "negation.yaml": """
tables: {negated: {joy: sadness 0.6, positive: negative 1, others: 0}}
phrase:
- {id: negation, match: "head -advmod-> dep[class=negator]", result: "remap(head, negated)"}
""",
    "rest.yaml": """
clause: [{id: up, match: "head -any-> dep", result: "max(head, dep)"}]
document: [{id: whole, match: "head -sentence-> dep", result: "max(head, dep)"}]
""",
    "profile.yaml": """
include: [negation.yaml, rest.yaml]
lexicons: [words.yaml]
thresholds: {others: 0.3}
""",
}
CORPUS = [
    {"text": "I am happy.", "label": "joy"},
    {"text": "I am not happy.", "label": "sadness"},
    {"text": "I am not angry.", "label": "anger"},
    {"text": "She has an angry rash.", "label": "neutral"},
    {"text": "The room is dark.", "label": "fear"},
    {"text": "I am livid.", "label": "anger"},
]


@pytest.fixture
def make(analyzer, tmp_path, monkeypatch):
    """Analyzers with the small profile above, and perhaps a rule file or a lexicon table over it."""
    monkeypatch.chdir(tmp_path)
    for name, content in FILES.items():
        (tmp_path / name).write_text(content)

    def make(rules="{}", table="term,joy\n"):
        (tmp_path / "mine.yaml").write_text(rules)
        (tmp_path / "mine.csv").write_text(table)
        return Analyzer("profile.yaml", ["mine.yaml"], ["mine.csv"], analyzer.backend)

    return make


def answers(source, **gold):
    return read_key(read_corpus(source), Gold(**gold), EMOTIONS).answers


def labels(source, **gold):
    return [None if each.labels is None else sorted(each.labels) for each in answers(source, **gold)]


def tallied(names, pairs):
    tally = Tally(names)
    for gold, given in pairs:
        tally.add(Answer(frozenset(gold), {}, None), Answer(frozenset(given), {}, None))
    return tally.metrics().labels


@pytest.mark.parametrize("seed", range(5))
def test_label_metrics_are_those_of_scikit_learn(seed):
    reference = pytest.importorskip("sklearn.metrics")
    chance, names = random.Random(seed), ["anger", "fear", "joy", "shame"]
    pairs = [[chance.sample(pool, chance.randrange(3)) for pool in (names, names[:3])] for _ in range(80)]
    gold, given = ([[int(name in row) for name in names] for row in side] for side in zip(*pairs, strict=True))
    ours = tallied(names, pairs)
    theirs = reference.precision_recall_fscore_support(gold, given, zero_division=0)
    assert [tuple(ours.by_label[name]) for name in names] == [pytest.approx(row) for row in zip(*theirs, strict=True)]
    for average in ("micro", "macro"):
        theirs = reference.precision_recall_fscore_support(gold, given, average=average, zero_division=0)
        assert getattr(ours, average)[:3] == pytest.approx(theirs[:3])
    assert ours.instance_f1 == pytest.approx(reference.f1_score(gold, given, average="samples", zero_division=1))
    assert ours.hamming_loss == pytest.approx(reference.hamming_loss(gold, given))
    assert ours.exact_match == pytest.approx(reference.accuracy_score(gold, given))


def test_the_confusion_matrix_and_correlation_are_those_of_scikit_learn():
    reference = pytest.importorskip("sklearn.metrics")
    selection = pytest.importorskip("sklearn.feature_selection")
    chance, names = random.Random(0), ["anger", "joy", "neutral"]
    gold, given = (chance.choices(names, k=90) for _ in range(2))
    ours = tallied(names, [([one], [two]) for one, two in zip(gold, given, strict=True)]).confusion
    assert [list(row.values()) for row in ours.values()] == reference.confusion_matrix(gold, given).tolist()
    tally, points = Tally([]), [(chance.random(), chance.random()) for _ in range(50)]
    for x, y in points:
        tally.add(Answer(None, {"joy": x, "fear": x}, -x), Answer(None, {"joy": y, "fear": 0.1}, y))
    r = selection.r_regression([[x] for x, _ in points], [y for _, y in points])[0]
    assert tally.metrics().pearson == {"fear": None, "joy": pytest.approx(r), "valence": pytest.approx(-r)}


def test_a_partly_right_text_adds_no_hit_for_neutral():
    confusion = tallied(
        ["anger", "joy", "neutral"], [(["joy", "neutral"], ["joy"]), (["joy"], ["joy", "anger"])]
    ).confusion
    assert (confusion["joy"]["joy"], confusion["neutral"]["anger"], confusion["neutral"]["neutral"]) == (2, 1, 0)


@pytest.mark.parametrize(
    "cell", [["anger", "fear"], "anger;fear", "Fear, ANGER", "anger | fear", "['anger', 'fear']", "anger fear"]
)
def test_labels_are_read_from_a_list_or_a_separated_cell(cell):
    assert labels([{"text": "a", "Labels": cell}]) == [["anger", "fear"]]


def test_an_empty_list_is_no_emotion_and_a_blank_is_no_answer():
    assert labels([{"text": "a", "label": cell} for cell in ("joy", [], " ", "NA", float("nan"))]) == [
        ["joy"],
        [],
        *[None] * 3,
    ]


@pytest.mark.parametrize(("yes", "no"), [("1", "0"), ("TRUE", "FALSE"), ("x", ""), ("1,0", "0,0")])
def test_columns_of_ticks_are_labels(tmp_path, yes, no):
    (file := tmp_path / "a.csv").write_text(f"text;Anger;joy\na;{yes};{no}\nb;{yes};{yes}\nc;{no};{no}\n")
    assert labels(file) == [["anger"], ["anger", "joy"], []]


def test_columns_of_other_numbers_are_scores_and_other_scales_are_stretched():
    rows = [{"text": "a", "anger": 3, "joy": 0, "valence": 1}, {"text": "b", "anger": 1.5, "joy": "", "valence": 9}]
    assert answers(rows) == [(None, {"anger": 1, "joy": 0}, -1), (None, {"anger": 0.5}, 1)]


def test_the_mapping_renames_merges_and_ignores():
    cells = ("Happiness", 3.0, "trust", "trust, joy", "no emotion", "no emotion; joy")
    mapping = {"happiness": "joy", "3": "fear", "trust": "ignore", "No emotion": "neutral"}
    found = labels([{"text": "a", "label": cell} for cell in cells], mapping=mapping)
    assert found == [["joy"], ["fear"], None, ["joy"], ["neutral"], ["joy"]]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"label": "happiness"}, r"`happiness` \(1 row\).*--map"),
        ({"label": "joy", "emotion": "joy"}, "--labels"),
        ({"valence": "high"}, "row 1: `valence` needs a number"),
        ({"valence": "inf"}, "needs a number"),
        ({"scores": 0.5}, "--emotion-column"),
        ({"id": 1}, "no labels.*id"),
    ],
)
def test_answers_that_cannot_be_used_get_a_message(analyzer, row, message):
    with pytest.raises(InputError, match=message):
        evaluate([{"text": "a", **row}], analyzer)


def test_each_error_is_traced_to_its_entry_or_rule(make):
    evaluation = evaluate(CORPUS, make())
    assert (evaluation.texts, evaluation.errors) == (6, 4)
    causes = {mistake.row: [cause.name for cause in mistake.causes] for mistake in evaluation.worst}
    assert causes == {3: ["negation"], 4: ["angry"], 5: ["dark"], 6: ["no cue"]}
    assert {cause.name: (errors, texts) for cause, errors, texts in evaluation.culprits}["negation"] == (1, 2)
    assert json.loads(json.dumps(evaluation.to_dict())) == evaluation.to_dict()


def test_a_rule_that_makes_a_wrong_emotion_is_blamed_for_it(make):
    rows = [{"text": "I am not happy.", "labels": ["neutral"]}, {"text": "Rain.", "labels": ["sadness"]}]
    assert {each.row: each.causes[0].name for each in evaluate(rows, make()).worst}[1] == "negation"


def test_wrong_valence_is_traced_too(make):
    rows = [{"text": text, "valence": 0.5} for text in ("I am angry.", "I am not happy.", "I am happy.")]
    assert {each.row: each.causes[0].name for each in evaluate(rows, make()).worst} == {1: "angry", 2: "negation"}


def test_the_mapping_applies_to_the_analyzer_and_what_the_corpus_lacks_is_noted(make):
    rows = [{"text": "I feel guilty.", "label": "sadness"}]
    plain = evaluate(rows, make())
    assert plain.errors == 1
    assert "guilt (1)" in plain.notes[0]
    assert evaluate(rows, make(), Gold(mapping={"guilt": "sadness"})).errors == 0


def test_the_choice_decides_which_emotions_are_judged(make):
    rows = [{"text": "I am happy and angry.", "label": "joy"}, CORPUS[4], CORPUS[5]]
    wrong = {
        choose: sorted(each.row for each in evaluate(rows, make(), Gold(choose=choose)).worst)
        for choose in (None, "all", "forced")
    }
    assert wrong == {None: [2, 3], "all": [1, 2, 3], "forced": [3]}


def test_a_file_is_worth_what_disabling_its_rules_costs(make):
    evaluation = evaluate(CORPUS, make(), ablate=True)
    without = evaluate(CORPUS, make("disable: [negation]")).metrics.summary
    worth = {ablation.file: ablation.worth for ablation in evaluation.ablations}
    assert worth["negation.yaml"] == {name: x - without[name] for name, x in evaluation.metrics.summary.items()}
    assert worth["negation.yaml"]["macro_f1"] > 0


def grouped(found):
    return {cause.name: [(each.row, each.effect) for each in changes] for cause, changes in found.groups.items()}


def test_a_diff_groups_changes_by_edit_and_counts_fixed_and_broken(make):
    found = diff(CORPUS, make(), make("disable: [negation]", "term,anger\nlivid,0.9\n"))
    assert grouped(found) == {"negation": [(2, "broken"), (3, "fixed")], "livid": [(6, "fixed")]}
    assert (found.effects["fixed"], found.effects["broken"]) == (2, 1)
    assert found.changes[-1].causes[0].source == "mine.csv:2"
    assert json.loads(json.dumps(found.to_dict())) == found.to_dict()


@pytest.mark.parametrize(
    ("edit", "text", "cause"),
    [
        ({"rules": "thresholds: {fear: 0.1}"}, "The room is dark.", "thresholds"),
        ({"rules": "tables: {negated: {joy: anger 1}}"}, "I am not happy.", "negation"),
        ({"rules": "phrase: [{id: mute, match: 'head[lemma=happy]', result: 'scale(head, 0)'}]"}, "Be happy.", "mute"),
        ({"table": "term,class\nhardly,negator\n"}, "I am hardly happy.", "hardly"),
        ({"table": "term,joy\nhappy,0\n"}, "I am not happy.", "happy"),
        ({"table": "term,joy\nhappy hour,0\n"}, "It is happy hour.", "happy hour"),
        ({"rules": "emotions: [envy]", "table": "term,envy\ngreen,0.8\n"}, "She is green.", "green"),
    ],
)
def test_each_kind_of_edit_is_named_in_both_directions(make, edit, text, cause):
    for sides in ((make(), make(**edit)), (make(**edit), make())):
        assert grouped(diff([text, "I am angry."], *sides)) == {cause: [(1, None)]}


def test_scores_that_only_move_are_listed_on_request(make):
    sides = make(), make(table="term,joy,valence\nhappy,0.6,0.8\n")
    quiet = diff(["I am happy."], *sides)
    assert (quiet.changes, quiet.shifted) == ((), 1)
    assert grouped(diff(["I am happy."], *sides, shift=0.1)) == {"happy": [(1, None)]}
    assert grouped(diff([{"text": "I am happy.", "joy": 0.5}], *sides)) == {"happy": [(1, "better")]}


def test_a_column_that_is_only_called_label_does_not_stop_a_diff(make):
    rows, sides = [{"text": "I am not happy.", "label": "billing"}], (make(), make("disable: [negation]"))
    found = diff(rows, *sides)
    assert len(found.changes) == 1
    assert "billing" in found.notes[0]
    with pytest.raises(InputError, match="billing"):
        diff(rows, *sides, Gold(labels="label"))
