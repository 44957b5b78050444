"""The table of docs/accuracy.md: `python benchmarks/accuracy.py SCOREBOARD`.

SCOREBOARD is the scoring script, which defines the tasks and metrics; its corpora lie in `data/` beside it.
Every system is scored by the same code on the same rows. The peers come with the `benchmarks` extra.
"""

import argparse
import importlib.util
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path

from affect_rules import Analyzer, load_profile
from affect_rules.affect import EMOTIONS
from affect_rules.authoring.cache import cached

# With these alone, every cue passes up unchanged and is added to the rest.
BARE_RULES = ("pass-up", "symbol", "next-sentence")
HALVES = {"held-out": slice(1, None, 2), "read": slice(0, None, 2)}
VADER_NEUTRAL = 0.05  # the band that its authors recommend


def ours(profile):
    analyzer = cached(Analyzer(profile))
    return lambda texts: [result.to_dict(trace=False) for result in analyzer.pipe(texts)]


def bare(profile):
    return replace(profile, rules=tuple(rule for rule in profile.rules if rule.id in BARE_RULES))


def as_result(scores, valence, emotional):
    present = sorted((emotion for emotion in scores if scores[emotion] > 0), key=scores.get, reverse=True)
    main = present[0] if present else "some" if emotional else "neutral"
    return {"emotion": main, "emotions": present, "scores": scores, "valence": valence, "mentions": []}


def nrclex(texts):
    """Each emotion's share of the lexicon's hits, on lower-case word tokens."""
    import re

    from nrclex import NRCLex

    counter, results = NRCLex(), []
    for text in texts:
        counter.load_token_list(re.findall(r"[a-z']+", text.lower()))
        shares = counter.affect_frequencies
        scores = {emotion: shares.get(emotion, 0.0) for emotion in EMOTIONS}
        results.append(as_result(scores, shares.get("positive", 0) - shares.get("negative", 0), False))
    return results


def vader(texts):
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

    scorer = SentimentIntensityAnalyzer()
    compounds = (scorer.polarity_scores(text)["compound"] for text in texts)
    return [as_result(dict.fromkeys(EMOTIONS, 0.0), c, abs(c) >= VADER_NEUTRAL) for c in compounds]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scoreboard", type=Path)
    path = parser.parse_args().scoreboard
    spec = importlib.util.spec_from_file_location("scoreboard", path)
    scoreboard = sys.modules["scoreboard"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(scoreboard)
    profiles = {name: load_profile(name) for name in ("default", "news", "aam")}
    systems = {name: ours(profile) for name, profile in profiles.items()}
    systems |= {"bare": ours(bare(profiles["default"])), "nrclex": nrclex, "vader": vader}

    @cache
    def pairs(corpus, system):
        rows = scoreboard.read_rows(path.parent / "data" / corpus / "dev.jsonl")
        return list(zip(rows, systems[system]([row["text"] for row in rows]), strict=True))

    print("| task | metric | rows | **affect-rules** | read half | rules off | `aam` | NRCLex | VADER | goal |")
    print("|---|---|--:|--:|--:|--:|--:|--:|--:|--:|")
    for name, task in scoreboard.TASKS.items():
        if not (path.parent / "data" / task.corpus / "dev.jsonl").exists():
            continue

        def cell(system, half="held-out", task=task):
            return f"{task.score(pairs(task.corpus, system)[HALVES[half]]):.3f}"

        roles, polarity = name == "causes", task.metric in ("r", "balanced acc.")
        cells = [
            len(pairs(task.corpus, task.profile)[HALVES["held-out"]]),
            f"**{cell(task.profile)}**",
            cell(task.profile, "read"),
            cell("bare") if task.profile == "default" and not roles else "",
            cell("aam"),
            "" if roles else cell("nrclex"),
            cell("vader") if polarity else "",
            f"{task.target:.2f}",
        ]
        print(f"| {name} | {task.metric} | {' | '.join(map(str, cells))} |", flush=True)


if __name__ == "__main__":
    main()
