"""The playground's web application. It keeps no state of the page's, and writes no files."""

from __future__ import annotations

import logging
import os
import socket
from dataclasses import asdict
from typing import Any, TypeVar

from flask import Flask, Response, abort, request
from werkzeug.exceptions import HTTPException
from werkzeug.serving import BaseWSGIServer, make_server

from affect_rules.authoring.pins import as_case
from affect_rules.authoring.testing import Outcome
from affect_rules.errors import AffectRulesError, InputError, RuleError
from affect_rules.language.layers import builtin_profiles
from affect_rules.playground.bench import Bench, Edits
from affect_rules.rendering.html import fragment, render

Value = TypeVar("Value")
Json = dict[str, Any]

LOOPBACK = "127.0.0.1"
MAX_REQUEST_BYTES = 5_000_000
MAX_TEXT_CHARACTERS = 10_000

_LISTED = 50  # mistakes, or cases of one kind
_UNEDITED = ":unedited"  # among the names of profiles, which hold no colon
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; "
    "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def listen(bench: Bench, port: int) -> BaseWSGIServer:
    """A server on the loopback address, bound and not yet serving. Port 0 is any free one."""
    logging.getLogger("werkzeug").setLevel(logging.ERROR)  # or it logs every keystroke
    try:
        with socket.create_server((LOOPBACK, port)) as bound:
            return make_server(LOOPBACK, port, application(bench), threaded=True, fd=bound.fileno())
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise InputError(f"cannot listen on port {port}: {reason}; choose another with --port, or 0 for any") from error


def application(bench: Bench) -> Flask:
    app = Flask(__name__)
    app.config.update(MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES, TRUSTED_HOSTS=[LOOPBACK, "localhost"])
    app.before_request(_refuse_other_sites)
    app.after_request(_with_headers)
    app.register_error_handler(AffectRulesError, _own_error)
    app.register_error_handler(HTTPException, _http_error)

    @app.get("/")
    def page() -> str:
        choices = {_UNEDITED: "without my edits", **{name: name for name in builtin_profiles()}}
        return render("playground/page.html", bench=bench, choices=choices)

    @app.post("/file")
    def file() -> Json:
        return {"text": bench.read(_field("name", ""))}

    @app.post("/load")
    def load() -> Json:
        bench.version(_edits())
        return {}

    @app.post("/analyze")
    def analyze() -> Json:
        others = dict.fromkeys(map(str, _field("compare", list[str]())))
        analyzers = [bench.version(_edits()).analyzer]
        analyzers += [bench.unedited.analyzer if name == _UNEDITED else bench.shipped(name) for name in others]
        results = [analyzer.analyze(_text()) for analyzer in analyzers]
        return {
            "html": [fragment(result, _field("everything", False), interactive=True) for result in results],
            "verdict": f"{results[0].emotion} {results[0].intensity:.2f}",
        }

    @app.post("/test")
    def test() -> Json:
        broken, mended, failing, total = bench.verdicts(_edits())
        return {"broken": _cases(broken), "mended": _cases(mended), "failing": _cases(failing), "total": total}

    @app.post("/case")
    def case() -> Json:
        result = bench.version(_edits()).analyzer.analyze(_text())
        if result.status != "ok":
            raise InputError("type an English sentence first")
        return {"yaml": as_case(result)}

    return app


def _field(name: str, default: Value) -> Value:
    body = request.get_json()
    value = body.get(name, default) if isinstance(body, dict) else None
    if not isinstance(value, type(default)):
        abort(400, f"`{name}` must be of the type {type(default).__name__}")
    return value


def _text() -> str:
    if len(text := _field("text", "")) > MAX_TEXT_CHARACTERS:
        raise InputError(
            f"the playground takes {MAX_TEXT_CHARACTERS:,} characters; for more, use `affect-rules explain`"
        )
    return text


def _edits() -> Edits:
    edits = _field("edits", dict[str, str]())
    if not all(isinstance(text, str) for text in edits.values()):
        abort(400, "`edits` must hold texts")
    return edits


def _cases(outcomes: list[Outcome]) -> Json:
    def described(outcome: Outcome) -> Json:
        return {"text": outcome.case.text, "source": outcome.case.source, "failures": list(map(str, outcome.failures))}

    return {"count": len(outcomes), "cases": list(map(described, outcomes[:_LISTED]))}


def _refuse_other_sites() -> None:
    """Reading `host` refuses a foreign one, which is how a rebound domain name would come in."""
    own = f"http://{request.host}"
    if request.headers.get("Origin", own) != own:
        abort(403, "the playground answers only its own page")


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


def _own_error(error: AffectRulesError) -> tuple[Json, int]:
    if isinstance(error, RuleError):
        return {"problems": [asdict(problem) for problem in error.problems[:_LISTED]]}, 422
    return {"error": str(error)}, 400


def _http_error(error: HTTPException) -> tuple[Json, int]:
    too_large = f"the edited files are larger than {MAX_REQUEST_BYTES // 1_000_000} MB together"
    return {"error": too_large if error.code == 413 else error.description}, error.code or 500
