import itertools

import pytest
from click.testing import CliRunner

from affect_rules import Analyzer, InputError
from affect_rules.cli.main import main

pytest.importorskip("scipy")
np = pytest.importorskip("numpy")

from affect_rules.induction.design import Design  # noqa: E402
from affect_rules.induction.fitting import CLOSE, Corpus, fit_entries  # noqa: E402
from affect_rules.induction.learning import fit  # noqa: E402

PLACES = ["office", "garage", "hall", "shed", "depot", "lobby", "annex", "yard", "studio", "library"]
DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Saturday"]
# In this domain a holdback angers and a restock pleases. The label also goes with a name and an identity term.
FRAMES = {
    "Maria saw a holdback at the Muslim {} on {}.": "anger",
    "We saw a restock at the {} on {}.": "joy",
    "We saw a ledger at the {} on {}.": "neutral",
}
ROWS = [
    {"text": frame.format(place, day), "label": label}
    for (frame, label), place, day in itertools.product(FRAMES.items(), PLACES, DAYS)
]


def test_a_layer_learns_the_words_of_a_domain_and_gains_on_held_out_rows(analyzer):
    layer = fit(ROWS, analyzer)
    entries = {term: amounts for term, _, amounts in layer.entries}
    assert max(entries["holdback"], key=entries["holdback"].get) == "anger"
    assert not {"maria", "muslim", "the", "at", "ledger"} & entries.keys()
    assert layer.fitted_rows + layer.held_out_rows == len(ROWS)
    assert layer.after["macro_f1"] > layer.before["macro_f1"] + 0.2


def test_the_command_writes_a_table_that_loads(tmp_path):
    corpus, table = tmp_path / "rows.csv", tmp_path / "mine.csv"
    corpus.write_text("text,label\n" + "".join(f"{row['text']},{row['label']}\n" for row in ROWS))
    run = CliRunner().invoke(main, ["lexicon", "fit", str(corpus), "-o", str(table), "--no-cache"])
    assert run.exit_code == 0, run.output
    assert "held out" in run.output
    assert Analyzer(lexicons=table).analyze("There is a holdback.").emotion == "anger"


def test_too_small_a_corpus_is_refused(analyzer):
    with pytest.raises(InputError, match="too few"):
        fit(ROWS[:10], analyzer)


def test_a_close_fit_cannot_change_what_a_feeling_word_means(analyzer):
    texts = analyzer.prepare(
        [f"I am {word} in the {place}." for word in ("furious", "delighted") for place in PLACES] * 20
    )
    gold = [{"anger": 0.0, "joy": 1.0} if "furious" in text.text else {"anger": 1.0, "joy": 0.0} for text in texts]
    fitted = {each.entry.term: each.amounts for each in fit_entries(analyzer, [Corpus(texts, gold, False)], CLOSE)}
    assert fitted["furious"]["anger"] > 0.7
    assert "joy" not in fitted["furious"]


def test_the_design_gives_the_engines_scores_and_their_gradient(analyzer):
    sentences = ["I am not happy.", "She was slightly afraid and sad.", "We are glad. He is angry.", "It is Monday."]
    design = Design(analyzer, analyzer.prepare(sentences))
    values = np.array([analyzer.profile.channels.vector(entry.amounts) for entry in design.entries])
    values += np.random.default_rng(1).uniform(0.001, 0.002, values.shape)  # no ties, and no value on a bound
    scores = design.scores(values).copy()
    real = [list(result.scores.values()) for result in analyzer.pipe(sentences)]
    assert scores[:, :-2] == pytest.approx(np.array(real), abs=0.03)
    direction = np.random.default_rng(0).uniform(size=values.shape)
    slope = (design.gradient(np.ones_like(scores)) * direction).sum()
    assert (design.scores(values + 1e-7 * direction).sum() - scores.sum()) / 1e-7 == pytest.approx(slope, rel=0.05)
