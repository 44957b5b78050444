"""How much the cache of parses speeds up the loop of editing and rerunning.

    python benchmarks/rerun.py CORPUS [OPTION...]

CORPUS is a labelled file, and the options, such as --map, go to each command. Every run is a new process with an edited
lexicon. The first has an empty cache. Times are CPU seconds, the least of three.
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from affect_rules.backends.model import find_pipeline

REPEATS = 3


def seconds(command: str, folder: Path, joy: float) -> float:
    lexicon = folder / "edited.csv"
    lexicon.write_text(f"term,joy\ngame,{joy}\n")
    program = [sys.executable, "-c", "from affect_rules.cli.main import run; run()"]
    options = ["--lexicon", str(lexicon), "--model", str(find_pipeline(None))]
    start = os.times()
    subprocess.run(
        [*program, command, *sys.argv[1:], *options],
        env={**os.environ, "AFFECT_RULES_CACHE": str(folder)},
        stdout=subprocess.DEVNULL,
        check=True,
    )
    end = os.times()
    return end.children_user + end.children_system - start.children_user - start.children_system


def main() -> None:
    for command in ("evaluate", "diff"):
        runs = []
        for _ in range(REPEATS):
            with TemporaryDirectory() as folder:
                runs.append([seconds(command, Path(folder), joy) for joy in (0.4, 0.5)])
        first, again = map(min, zip(*runs, strict=True))
        print(f"{command:9} first {first:.2f} s   after an edit {again:.2f} s   {first / again:.1f} times as fast")


if __name__ == "__main__":
    main()
