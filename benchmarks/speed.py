"""Speed and memory, as ratios from one run. It prints Markdown.

    pip install '.[benchmarks]'
    python benchmarks/speed.py CORPUS [--sections throughput files jobs start scaling memory]

CORPUS has a text on each line, plain or as JSON with a `text` key. docs/performance.md gives the method.
"""

from __future__ import annotations

import argparse
import json
import os
import platform
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib.metadata import version
from itertools import accumulate, cycle, islice, takewhile
from pathlib import Path
from typing import Any, NamedTuple

from timed import SHAPES

WARM_UP = 20  # texts
TRIES = 2  # the least time counts, since a busy machine only adds to it
SMALL, PEER, LARGE, PARALLEL = 2_000, 8_000, 60_000, 550_000  # words
COMMAND = [sys.executable, "-c", "from affect_rules.cli.main import run; run()"]
TIMED = [sys.executable, str(Path(__file__).with_name("timed.py"))]
ONE_CORE = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")

Row = Sequence[str]


class Run(NamedTuple):
    output: str
    wall: float
    cpu: float


def run(*command: object) -> Run:
    """In a process of its own, so that no cache has seen the text."""
    start = time.perf_counter()
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, text=True, env=os.environ | ONE_CORE) as job:
        assert job.stdout
        output = job.stdout.read()
        _, status, usage = os.wait4(job.pid, 0)
        job.returncode = os.waitstatus_to_exitcode(status)
    if job.returncode:
        sys.exit(f"this failed: {' '.join(map(str, command))}")
    return Run(output, time.perf_counter() - start, usage.ru_utime + usage.ru_stime)


def count_words(texts: Sequence[str]) -> int:
    return sum(len(text.split()) for text in texts)


class Benchmark:
    def __init__(self, texts: list[str], folder: Path, rows: int) -> None:
        self.texts, self.folder, self.rows = texts, folder, rows
        self.rates = cache(self._rates)

    def take(self, words: int) -> list[str]:
        """The first texts. Those for warming up come from the other end."""
        totals = accumulate(len(text.split()) for text in self.texts)
        return self.texts[: max(1, sum(1 for _ in takewhile(lambda total: total <= words, totals)))]

    def timed(self, task: str, *arguments: Any) -> Any:
        with tempfile.NamedTemporaryFile("w", dir=self.folder, delete=False) as file:
            json.dump(arguments, file)
        return json.loads(run(*TIMED, task, file.name).output)

    def _rates(self, subject: str, words: int) -> list[float] | str:
        """Words a second over the first few texts and over all; or why the subject cannot run."""
        texts, few = self.take(words), len(self.take(SMALL))
        parts = [texts[:few], texts[few:]]
        tries = [self.timed("throughput", subject, self.texts[-WARM_UP:], parts) for _ in range(TRIES)]
        if isinstance(tries[0], str):
            return tries[0]
        seconds = list(map(min, *tries))
        return [count_words(texts[:few]) / seconds[0], count_words(texts) / sum(seconds)]

    def throughput(self) -> Iterator[Row]:
        yield "Words a second", f"{SMALL:,} words", "Large input", "Compared with", "Small", "Large", "Target"
        for label, subject, words, base, target in (
            ("The reference: spaCy without NER", "reference", PEER, None, ""),
            ("The reference, one text at a time", "reference-each", PEER // 2, None, ""),
            ("spaCy as it comes", "spacy", PEER // 2, "reference", ""),
            ("asent (no parse)", "asent", PEER, "reference", ""),
            ("NRCLex (no parse)", "nrclex", LARGE, "reference", ""),
            ("VADER (no parse)", "vader", LARGE, "reference", ""),
            ("`Analyzer.pipe`", "pipe", LARGE, "reference", "2, toward 4"),
            ("`pipe` and `to_dict`", "dicts", LARGE, "reference", ""),
            ("`pipe` and `to_dict` with the trace", "traces", LARGE, "reference", ""),
            ("`Analyzer.analyze`", "analyze", LARGE // 2, "reference-each", "2"),
            ("The rules alone, on parsed input", "rules", LARGE, "nrclex", "2"),
            ("pandas", "pandas", LARGE, "pipe", "0.85"),
        ):
            rates = self.rates(subject, words)
            if isinstance(rates, str):
                yield label, rates, "", "", "", "", ""
                continue
            name, size = _BASES[base] if base else ("", 0)
            others = self.rates(base, size) if base else ""
            ratios = (
                ["", ""] if isinstance(others, str) else [f"{a / b:.2f}" for a, b in zip(rates, others, strict=True)]
            )
            yield label, *(f"{rate:,.0f}" for rate in rates), name, *ratios, target

    def files(self) -> Iterator[Row]:
        yield "Command line, past its start", "Words a second", "Times `pipe`", "Target"
        texts, pipe = self.take(LARGE), self.rates("pipe", LARGE)
        assert not isinstance(pipe, str)
        for source, target in (
            *(("txt", "jsonl"), ("jsonl", "jsonl"), ("json", "json"), ("csv", "csv")),
            *(("xlsx", "xlsx"), ("parquet", "parquet"), ("tsv", "emotionml")),
        ):
            first, whole = (self.table(part, source) for part in (self.texts[-WARM_UP:], texts))
            seconds = min(self.timed("command", str(first), str(whole), target) for _ in range(TRIES))
            rate = count_words(texts) / seconds
            yield f"{source} to {target}", f"{rate:,.0f}", f"{rate / pipe[1]:.2f}", "0.85"

    def table(self, texts: Sequence[str], suffix: str) -> Path:
        import pandas

        path = self.folder / f"{len(texts)}.{suffix}"
        frame = pandas.DataFrame({"text": [" ".join(text.split()) for text in texts]})
        writers: dict[str, Callable[[], object]] = {
            "txt": lambda: path.write_text("\n".join(frame["text"]), encoding="utf-8"),
            "jsonl": lambda: frame.to_json(path, orient="records", lines=True),
            "json": lambda: frame.to_json(path, orient="records"),
            "csv": lambda: frame.to_csv(path, index=False),
            "tsv": lambda: frame.to_csv(path, index=False, sep="\t"),
            "xlsx": lambda: frame.to_excel(path, index=False),
            "parquet": lambda: frame.to_parquet(path),
        }
        writers[suffix]()
        return path

    def jobs(self) -> Iterator[Row]:
        texts = self.take(PARALLEL)
        source = self.table(texts, "jsonl")
        yield f"{count_words(texts):,} words, by the clock", "`--jobs 1`", "`--jobs 2`", "Gain", "Target", "Same output"
        tries = ([run(*COMMAND, "analyze", source, "--jobs", jobs) for _ in range(TRIES)] for jobs in (1, 2))
        one, two = (min(runs, key=lambda each: each.wall) for runs in tries)
        same = "yes" if one.output == two.output else "NO"
        yield "With the start", f"{one.wall:.1f} s", f"{two.wall:.1f} s", f"{one.wall / two.wall:.2f}", "1.7", same

    def start(self) -> Iterator[Row]:
        from affect_rules.backends.model import find_pipeline

        yield "From a cold start", "Seconds", "Times `spacy.load`", "Target"
        load = [sys.executable, "-c", "import spacy, sys; spacy.load(sys.argv[1])", find_pipeline(None)]
        base = 0.0
        for label, command, target in (
            ("`spacy.load`", load, ""),
            ("`explain`", [*COMMAND, "explain", "I am not very happy."], "at most 1.3"),
            ("`lookup`", [*COMMAND, "lookup", "happy"], ""),
            ("`--help`", [*COMMAND, "--help"], ""),
        ):
            seconds = min(run(*command).cpu for _ in range(TRIES))
            base = base or seconds
            yield label, f"{seconds:.2f}", f"{seconds / base:.2f}", target

    def scaling(self) -> Iterator[Row]:
        sizes = (3_000, 30_000)
        yield "Hard input, with its trace", *(f"{size:,} characters" for size in sizes), "Growth (10 is linear)"
        seconds = self.timed("scaling", " ".join(self.take(LARGE)), sizes)
        for shape, (small, large) in zip(SHAPES, seconds, strict=True):
            yield shape, f"{small * 1000:.1f} ms", f"{large * 1000:.1f} ms", f"{large / small:.1f}"

    def memory(self) -> Iterator[Row]:
        yield "Peak memory", "MB", "Target"
        document = "".join(islice(cycle(" ".join(self.texts)), 5_000_000))
        with ThreadPoolExecutor(2) as pool:  # memory does not depend on what else runs
            whole = pool.submit(self.timed, "document", document)
            stream = pool.submit(self.timed, "stream", self.take(PEER), self.rows)
        for label, megabytes, target in (*whole.result(), *stream.result()):
            yield label, f"{megabytes:,.0f}", target


_BASES = {
    "reference": ("the reference", PEER),
    "reference-each": ("the reference, one at a time", PEER // 2),
    "nrclex": ("NRCLex", LARGE),
    "pipe": ("`pipe`", LARGE),
}
SECTIONS = ("throughput", "files", "jobs", "start", "scaling", "memory")


def read_corpus(path: Path) -> list[str]:
    lines = [line for line in path.read_text(encoding="utf-8").split("\n") if line.strip()]
    return [json.loads(line)["text"] for line in lines] if path.suffix == ".jsonl" else lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--sections", nargs="+", choices=SECTIONS, default=SECTIONS)
    parser.add_argument("--rows", type=int, default=60_000, help="the length of the stream, in the memory section")
    options = parser.parse_args()
    texts = read_corpus(options.corpus)
    with tempfile.TemporaryDirectory() as folder:
        benchmark = Benchmark(texts, Path(folder), options.rows)
        large = benchmark.take(LARGE)
        print(
            f"Measured on {platform.system()} {platform.machine()} with {os.cpu_count()} cores, "
            f"Python {platform.python_version()} and spaCy {version('spacy')}. "
            f"The large input is {len(large):,} texts of {count_words(large):,} words."
        )
        for section in options.sections:
            print()
            for number, row in enumerate(getattr(benchmark, section)()):
                print(f"| {' | '.join(row)} |", flush=True)
                if not number:
                    print("|---" + "|--:" * (len(row) - 1) + "|")


if __name__ == "__main__":
    main()
