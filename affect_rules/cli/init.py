"""`affect-rules init`: a small working pack to start from."""

from __future__ import annotations

import shlex
from pathlib import Path

import click

from affect_rules.rendering.text import printable


@click.command("init")
@click.argument("folder", metavar="DIR")
def command(folder: str) -> None:
    """Write a rule, a lexicon and a suite in DIR, with schemas for an editor."""
    from affect_rules.authoring.packs import init

    lines = [f"Wrote {path}" for path in init(folder)]
    rules = shlex.quote(str(Path(folder) / "rules.yaml"))
    lines += ["", "Try:", f"  affect-rules test {shlex.quote(folder)}"]
    lines.append(f'  affect-rules explain --rules {rules} "The printer glitched again."')
    click.echo("\n".join(map(printable, lines)))
