"""One measurement for speed.py, in a process of its own: `timed.py TASK ARGUMENTS.json` prints its result as JSON."""

from __future__ import annotations

import json
import resource
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, cycle, islice
from pathlib import Path
from typing import Any

import affect_rules
from affect_rules.tree import Parsed, Tree

Work = Callable[[Any], Iterable[object]]


def seconds(work: Work, given: object) -> float:
    start = time.process_time()
    deque(work(given), maxlen=0)
    return time.process_time() - start


def peak_megabytes() -> float:
    if sys.platform == "linux":  # where getrusage would report the parent's peak, if that is higher
        return int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) / 2**10
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


def peer(name: str) -> Work:
    if name == "vader":
        from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

        vader = SentimentIntensityAnalyzer()
        return lambda texts: map(vader.polarity_scores, texts)
    if name == "nrclex":
        from nrclex import NRCLex

        lexicon = NRCLex()
        return lambda texts: map(lexicon.load_raw_text, texts)
    import spacy

    if name == "asent":
        import asent  # noqa: F401 - it registers its component

        nlp = spacy.blank("en")
        nlp.add_pipe("sentencizer")
        nlp.add_pipe("asent_en_v1")
        return lambda texts: (doc._.polarity for doc in nlp.pipe(texts))
    from affect_rules.backends.model import find_pipeline

    nlp = spacy.load(find_pipeline(None), exclude=[] if name == "spacy" else ["ner"])
    return (lambda texts: map(nlp, texts)) if name == "reference-each" else nlp.pipe


def ours(name: str) -> Work | None:
    def pandas(texts: Sequence[str]) -> Iterable[object]:
        from pandas import Series

        from affect_rules.integrations.pandas import analyze_column

        return [analyze_column(Series(texts))]

    def pipe(texts: Sequence[object]) -> Iterable[affect_rules.Result]:
        from affect_rules.analyzer import default_analyzer

        return default_analyzer().pipe(texts)

    return {
        "pipe": pipe,
        "rules": pipe,
        "dicts": lambda texts: (result.to_dict(trace=False) for result in pipe(texts)),
        "traces": lambda texts: (result.to_dict() for result in pipe(texts)),
        "analyze": lambda texts: map(affect_rules.analyze, texts),
        "pandas": pandas,
    }.get(name)


def throughput(subject: str, warm_up: list[Any], parts: list[list[Any]]) -> list[float] | str:
    if subject == "rules":
        from affect_rules.backends import load_backend

        parse = load_backend().parse
        warm_up, *parts = (list(map(Parsed, texts, parse(texts))) for texts in (warm_up, *parts))
    if work := ours(subject):
        seconds(work, warm_up)
    else:
        try:
            seconds(work := peer(subject), warm_up)
        except Exception as error:  # a peer that is not installed, or lacks its data, must not end the run
            return f"did not run ({type(error).__name__})"
    return [seconds(work, part) for part in parts]


def command(warm_up: str, source: str, format: str) -> float:
    """The command loads its analyzer on every call; the time of a call on a few rows is taken off for that."""
    from affect_rules.cli.main import main
    from affect_rules.collector import collect_seldom

    collect_seldom()  # as the command's entry point does

    def work(path: str) -> Iterable[object]:
        output = Path(path).with_name(f"output.{format}")
        return [main(["analyze", path, "--format", format, "--output", str(output)], standalone_mode=False)]

    seconds(work, warm_up)
    start = seconds(work, warm_up)
    return seconds(work, source) - start


def _tree(forms: list[str], relation: str, heads: list[int]) -> Parsed:
    starts = list(accumulate((len(form) + 1 for form in forms[:-1]), initial=0))
    ends = [start + len(form) for start, form in zip(starts, forms, strict=True)]
    relations = ["root" if head < 0 else relation for head in heads]
    tree = Tree(forms, forms, ["ADJ"] * len(forms), [""] * len(forms), heads, relations, starts, ends)
    return Parsed(" ".join(forms), [tree])


def _run_of(unit: str) -> Callable[[int, str], object]:
    return lambda size, prose: unit * (size // len(unit))


SHAPES: dict[str, Callable[[int, str], object]] = {
    "Long prose": lambda size, prose: prose[:size],
    "One endless sentence": _run_of("she was happy and he was afraid of it and "),
    "Unspaced emoji": _run_of("😂😡"),
    "Unspaced `!`": _run_of("!"),
    "Unspaced brackets": _run_of("([)]"),
    "Unspaced emoticons": _run_of(":):("),
    "Unspaced letters": _run_of("abc"),
    "Piled combining marks": _run_of("\u0301\u0323"),
    "A chain of negators": lambda size, prose: "not " * (size // 4) + "happy",
    "A chain of negators, parsed": lambda size, prose: _tree(
        ["not"] * (size // 4) + ["happy"], "advmod", [size // 4] * (size // 4) + [-1]
    ),
    "A deep tree": lambda size, prose: _tree(["happy"] * (size // 6), "xcomp", list(range(-1, size // 6 - 1))),
    "A wide tree": lambda size, prose: _tree(["happy"] * (size // 6), "conj", [-1] + [0] * (size // 6 - 1)),
}


def scaling(prose: str, sizes: list[int]) -> list[list[float]]:
    """The best of two tries, after which both sizes have met their words."""

    def work(given: object) -> Iterable[object]:
        return [affect_rules.analyze(given).to_dict()]

    return [[min(seconds(work, make(size, prose)) for _ in range(2)) for size in sizes] for make in SHAPES.values()]


def document(text: str) -> list[tuple[str, float, str]]:
    affect_rules.analyze("I am happy.")
    rows = [("After one sentence", peak_megabytes(), "")]
    result = affect_rules.analyze(text)
    rows.append(("One document of 5 MB", peak_megabytes(), "under 1,000"))
    result.to_dict(trace=False)
    return [*rows, ("The same, with its sentences and mentions", peak_megabytes(), "under 1,000")]


def stream(texts: list[str], count: int) -> list[tuple[str, float, str]]:
    """Every row has words that no other has, which fills each cache many times over."""
    letters = str.maketrans("0123456789", "aeioustrnl")

    def row(number: int, text: str) -> str:
        name = str(number).translate(letters)
        return f"{' '.join(text.split()[:4])} B{name} C{name} D{name}"

    results = affect_rules.Analyzer().pipe(map(row, range(count), cycle(texts)))
    rows = []
    for quarter in range(1, 5):
        deque(islice(results, count // 4), maxlen=0)
        rows.append((f"A stream with new words in every row, after {count // 4 * quarter:,}", peak_megabytes(), "flat"))
    return rows[1:]


if __name__ == "__main__":
    tasks: dict[str, Callable[..., object]] = {
        task.__name__: task for task in (throughput, command, scaling, document, stream)
    }
    print(json.dumps(tasks[sys.argv[1]](*json.loads(Path(sys.argv[2]).read_text()))))
