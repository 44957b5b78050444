"""`affect-rules playground`: a local page for trying sentences and editing rules."""

from __future__ import annotations

from typing import Any

import click

from affect_rules.cli.options import analyzer_options, take_backend


@click.command("playground")
@click.option("--port", type=click.IntRange(0, 65535), default=8765, show_default=True, help="0 is any free one.")
@click.option("--no-browser", is_flag=True, help="Print the address, and do not open it.")
@click.option("--suite", "suites", multiple=True, metavar="FILE|FOLDER", help="Cases to run after each edit.")
@analyzer_options
def command(port: int, no_browser: bool, **options: Any) -> None:
    """Try sentences and edit rules in a browser. No file is changed."""
    import threading
    import webbrowser

    from affect_rules.playground.bench import Bench
    from affect_rules.playground.server import listen

    parser = take_backend(options)
    server = listen(Bench(parser, **options), port)
    parser.parse(["."])  # a model that is missing, or must be downloaded, is for the terminal to tell
    address = "http://{}:{}/".format(*server.socket.getsockname())
    click.echo(f"The playground is at {address} (Ctrl-C stops it)")
    if not no_browser:  # some browsers return only when they are closed
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    server.serve_forever()
