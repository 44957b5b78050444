import asyncio
import io
import tarfile
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from affect_rules.backends import cache_folder, model
from affect_rules.backends.model import DEFAULT, find_pipeline
from affect_rules.errors import ParserError

RELEASE = "en_core_web_sm-3.8.0"


def archive(content):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:bz2") as tar:
        member = tarfile.TarInfo(f"site-packages/{DEFAULT}/{RELEASE}/config.cfg")
        member.size = len(content)
        tar.addfile(member, io.BytesIO(content))
    return packed.getvalue()


class Channel(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests += 1
        self.send_response(200 if self.server.body else 404)
        self.end_headers()
        self.wfile.write(self.server.body)

    def log_message(self, *_):
        pass


@pytest.fixture
def channel(monkeypatch, tmp_path):
    """A local stand-in for the channel, an empty cache and no installed model."""
    with HTTPServer(("127.0.0.1", 0), Channel) as server:
        server.body, server.requests = archive(b"genuine"), 0
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setattr(model, "_archive_url", lambda _: f"http://127.0.0.1:{server.server_port}/m-1-0.tar.bz2")
        served = model._MODELS[DEFAULT]._replace(sha256=sha256(server.body).hexdigest())
        monkeypatch.setitem(model._MODELS, DEFAULT, served)
        monkeypatch.setattr(model, "find_spec", lambda _: None)
        monkeypatch.setenv("AFFECT_RULES_CACHE", str(tmp_path / "cache"))
        monkeypatch.delenv("AFFECT_RULES_OFFLINE", raising=False)
        yield server
        server.shutdown()


def test_racing_callers_download_once_and_say_so_in_one_line(channel, capsys):
    with ThreadPoolExecutor(4) as pool:
        (folder,) = set(pool.map(find_pipeline, [None] * 4))
    assert (folder / "config.cfg").read_text() == "genuine"
    assert folder.is_relative_to(cache_folder())
    assert channel.requests == 1
    assert capsys.readouterr().err.count("\n") == 1


def test_it_downloads_inside_a_running_event_loop(channel):
    async def notebook_cell():
        return find_pipeline(None)

    assert asyncio.run(notebook_cell()).name == RELEASE


@pytest.mark.parametrize("body", [archive(b"forged"), archive(b"genuine")[:60], b""], ids=["forged", "cut", "missing"])
def test_a_failed_download_leaves_nothing_and_can_be_tried_again(channel, body):
    genuine, channel.body = channel.body, body
    with pytest.raises(ParserError, match="spacy download"):
        find_pipeline(None)
    assert not list(cache_folder().rglob("config.cfg"))
    channel.body = genuine
    assert (find_pipeline(None) / "config.cfg").read_text() == "genuine"


def test_what_a_killed_download_left_is_cleared(channel):
    (leftover := cache_folder() / "models" / "partial-old").mkdir(parents=True)
    find_pipeline(None)
    assert not leftover.exists()


def test_offline_nothing_is_fetched(channel, monkeypatch):
    monkeypatch.setenv("AFFECT_RULES_OFFLINE", "1")
    with pytest.raises(ParserError, match=r"AFFECT_RULES_OFFLINE.*spacy download"):
        find_pipeline(None)
    assert channel.requests == 0


def test_a_cache_that_cannot_be_made_gets_a_message(channel):
    cache_folder().write_text("a file")
    with pytest.raises(ParserError, match="Set AFFECT_RULES_CACHE"):
        find_pipeline(None)


def test_an_installed_package_or_a_folder_is_used_as_it_is(tmp_path, monkeypatch):
    (folder := tmp_path / "en_mine" / "en_mine-1.0").mkdir(parents=True)
    (folder / "config.cfg").touch()
    (folder.parent / "__init__.py").write_text("raise SystemExit")
    monkeypatch.syspath_prepend(tmp_path)
    assert {find_pipeline(name) for name in ("en_mine", folder, str(folder), folder.parent)} == {folder}


def test_an_unknown_model_is_named():
    with pytest.raises(ParserError, match="`en_core_web_xs` is neither"):
        find_pipeline("en_core_web_xs")
