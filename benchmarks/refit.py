"""Rebuild every fitted file of the default profile: `python benchmarks/refit.py DATA`.

DATA holds a folder with a `train.jsonl` for each public corpus in fit_corpora.yaml.
lexicons/en/fitted/NOTICE.md credits them.
"""

import argparse
import json
import re
import textwrap
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
import yaml

from affect_rules import Analyzer, load_profile
from affect_rules.analyzer import Prepared
from affect_rules.authoring.cache import cached
from affect_rules.induction.fitting import CLOSE, Corpus, fit_entries, targets_of, thresholds_of
from affect_rules.induction.losses import Weights, losses_of
from affect_rules.induction.table import lexicon_table

ROOT = Path(__file__).parent.parent
WORDS, VALUES, SETTINGS = "lexicons/en/fitted/words.yaml", "lexicons/en/fitted/values.tsv", "grammars/en/fitted.yaml"
CORPORA = yaml.safe_load(Path(__file__).with_name("fit_corpora.yaml").read_text(encoding="utf-8"))
HEADER = "# Written by benchmarks/refit.py; do not edit. lexicons/en/fitted/NOTICE.md credits the corpora.\n"

FACTOR_STEPS = (-0.1, 0.1)  # of a factor's distance from 0 or from 1, whichever is less: a damper stays one
FACTOR_SAMPLE = 2_500  # texts of each corpus
LEAST_GAIN = 2.0  # in log-likelihood; a smaller gain is noise
THRESHOLD_STEPS = (-0.02, 0.0, 0.02)


def ordinary_words(texts):
    """Words typed in lower case at least twice, and no less often than with a capital inside a sentence."""
    lower, capital = Counter(), Counter()
    for text in texts:
        for match in re.finditer(r"(?<![\w'’#@\[])[A-Za-z]+(?![\w'’])", text):
            word = match[0]
            if word.islower() or len(word) == 1:
                lower[word.lower()] += 1
            elif word.istitle() and re.fullmatch(r"[a-z,] ", text[max(match.start() - 2, 0) : match.start()]):
                capital[word.lower()] += 1
    return [
        word
        for word, count in sorted(lower.items(), key=lambda item: (-item[1], item[0]))
        if count >= max(2 if len(word) > 2 else 300, capital[word]) and not re.search(r"(.)\1\1", word)
    ]


def rows_of(name, data):
    file = Path(__file__).parent / name if name.endswith(".jsonl") else data / name / "train.jsonl"
    return [json.loads(line) for line in file.open(encoding="utf-8")]


def gold_of(row, settings):
    gold = {**row.get("scores", {}), **({"valence": row["valence"]} if "valence" in row else {})}
    labels = set(row.get(settings.get("column"), ()))
    gold |= {emotion: float(not labels.isdisjoint(names)) for emotion, names in settings.get("labels", {}).items()}
    if signs := settings.get("valence"):
        gold["valence"] = sum(sign * max(gold[name] for name in signs[key]) for key, sign in (("up", 1), ("down", -1)))
    return gold


def corpus_of(analyzer, rows, settings):
    prepared = analyzer.prepare([row["text"] for row in rows])
    kept = [
        (text, gold_of(row, settings)) for text, row in zip(prepared, rows, strict=True) if isinstance(text, Prepared)
    ]
    return Corpus(*zip(*kept, strict=True), graded="labels" not in settings, weights=Weights(**settings["weights"]))


def scores_of(profile, corpora):
    engine, zero = Analyzer(profile).engine, profile.channels.zero
    finals = (engine.derive(t.cleaned, t.trees, len(t.text)).final for corpus in corpora for t in corpus.texts)
    return np.array([final.vector if final else zero for final in finals])


def fit_factors(profile, corpora):
    """Try each named factor a step up and a step down, through the real rules."""
    corpora = [c._replace(texts=c.texts[:FACTOR_SAMPLE], gold=c.gold[:FACTOR_SAMPLE]) for c in corpora]
    targets = targets_of(corpora, profile.channels.emotions)

    def loss(factors):
        scores = scores_of(replace(profile, factors={**profile.factors, **factors}), corpora)
        return sum(each.loss(scores) for each in losses)

    losses = losses_of(targets, scores_of(profile, corpora), thresholds_of(profile))
    fitted, best = {}, loss({})
    for name, written in profile.factors.items():
        for step in FACTOR_STEPS:
            tried = {**fitted, str(name): round(written + min(written, abs(written - 1)) * step, 2)}
            if (tried_loss := loss(tried)) < best - LEAST_GAIN:
                fitted, best = tried, tried_loss
                break
    return fitted


def fit_thresholds(profile, corpus):
    """For each emotion, the threshold near the written one with the best F1."""
    scores, (target,) = scores_of(profile, [corpus]), targets_of([corpus], profile.channels.emotions)
    fitted = {}
    for column, emotion in enumerate(profile.channels.emotions):
        gold = target.gold[:, column] > 0
        found = {round(t, 2): scores[:, column] >= t for t in np.add(THRESHOLD_STEPS, profile.thresholds[emotion])}
        fitted[emotion] = float(max(found, key=lambda t: (found[t] & gold).sum() / (found[t].sum() + gold.sum())))
    return fitted


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--values-only", action="store_true", help="keep the fitted factors and thresholds")
    arguments = parser.parse_args()
    rows = {name: rows_of(name, arguments.data) for name in CORPORA}
    words = ordinary_words(row["text"] for name in CORPORA for row in rows[name])
    listing = textwrap.fill(" ".join(words), 120, initial_indent="  ", subsequent_indent="  ")
    (ROOT / WORDS).write_text(f"{HEADER}words: |\n{listing}\n", encoding="utf-8")

    analyzer = cached(Analyzer(load_profile(stored={f"builtin:{SETTINGS}": b""})))
    corpora = [corpus_of(analyzer, rows[name], settings) for name, settings in CORPORA.items()]
    fitted = fit_entries(analyzer, corpora, CLOSE)
    table = lexicon_table((each.entry.term, each.entry.pos, each.amounts) for each in fitted)
    (ROOT / VALUES).write_text(table, encoding="utf-8")
    print(f"{len(words):,} words; {len(fitted):,} entries revalued")
    if arguments.values_only:
        return

    settings = {"revalue": [f"builtin:{VALUES}"]}
    profile = load_profile(stored={f"builtin:{SETTINGS}": yaml.safe_dump(settings).encode()})
    settings["factors"] = fit_factors(profile, corpora)
    settings["thresholds"] = fit_thresholds(replace(profile, factors=profile.factors | settings["factors"]), corpora[0])
    (ROOT / SETTINGS).write_text(HEADER + yaml.safe_dump(settings, sort_keys=False), encoding="utf-8")
    print(settings)


if __name__ == "__main__":
    main()
