"""Finding a spaCy pipeline on disk, and fetching the default one, without importing spaCy."""

from __future__ import annotations

import os
import shutil
import sys
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from affect_rules.backends.cache import cache_folder
from affect_rules.errors import ParserError

DEFAULT = "en_core_web_sm"
RELEASE = f"{DEFAULT}-3.8.0"
_ARCHIVE = f"noarch/spacy-model-{RELEASE}-pyhd8ed1ab_0.conda"
_SHA256 = "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"
_TIMEOUT_SECONDS = 600
_REMEDY = f"Install it with `python -m spacy download {DEFAULT}`, or name a folder that holds a copy as the model."


def find_pipeline(model: str | Path | None) -> Path:
    """The folder of an installed package, of a saved pipeline, or of the default model, fetched if need be."""
    name = str(model or DEFAULT)
    if not isinstance(model, Path) and name.isidentifier() and (spec := find_spec(name)):
        for package in spec.submodule_search_locations or ():
            if folder := _pipeline_in(Path(package)):
                return folder
    if model and (folder := _pipeline_in(Path(model).expanduser())):
        return folder
    if name == DEFAULT:
        return _cached_default()
    raise ParserError(
        f"`{name}` is neither an installed spaCy pipeline nor a folder that holds one. "
        "Check the name, or install it with `python -m spacy download`."
    )


def _pipeline_in(folder: Path) -> Path | None:
    # A package keeps its pipeline one level down, in a folder named for the release.
    configs = [folder / "config.cfg", *sorted(folder.glob("*-*/config.cfg"))]
    return next((config.parent for config in configs if config.is_file()), None)


def offline() -> bool:
    """Whether the user has switched downloads off."""
    return os.environ.get("AFFECT_RULES_OFFLINE", "").lower() not in ("", "0", "false", "no")


def _cached_default() -> Path:
    folder = cache_folder() / "models" / RELEASE
    if _pipeline_in(folder):
        return folder
    if offline():
        raise ParserError(
            f"the parser's model {DEFAULT} is not installed, and AFFECT_RULES_OFFLINE forbids its download. {_REMEDY}"
        )
    from filelock import FileLock

    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.parent / "download.lock"):
            if not _pipeline_in(folder):  # another process may have fetched it while this one waited
                _install(folder)
    except OSError as error:
        raise ParserError(
            f"cannot save the parser's model in {folder.parent}: {error.strerror or error}. "
            "Set AFFECT_RULES_CACHE to a folder that you can write to."
        ) from error
    return folder


def _install(folder: Path) -> None:
    """Unpack beside the folder and rename, so that an interrupted download never looks whole."""
    print(f"Downloading the parser's model, {RELEASE} (12 MB), once, to {folder}", file=sys.stderr)
    for leftover in (folder, *folder.parent.glob("partial-*")):
        shutil.rmtree(leftover, ignore_errors=True)
    with TemporaryDirectory(prefix="partial-", dir=folder.parent, ignore_cleanup_errors=True) as partial:
        _download(Path(partial))
        Path(partial, "site-packages", DEFAULT, RELEASE).rename(folder)


def _archive_url() -> str:
    from rattler import Channel

    return f"{Channel('conda-forge').base_url.rstrip('/')}/{_ARCHIVE}"


def _download(destination: Path) -> None:
    import asyncio
    from concurrent.futures import ThreadPoolExecutor

    from rattler.networking import Client
    from rattler.package_streaming import download_and_extract

    fetch = download_and_extract(Client(), _archive_url(), destination, bytes.fromhex(_SHA256))
    # In a thread of its own, because a notebook already runs an event loop in this one.
    with closing(asyncio.new_event_loop()) as loop, ThreadPoolExecutor(1) as pool:
        task = loop.create_task(asyncio.wait_for(fetch, _TIMEOUT_SECONDS))
        try:
            digest, _ = pool.submit(loop.run_until_complete, task).result()
        except Exception as error:  # rattler's errors have no common root
            raise ParserError(
                f"could not download the parser's model {DEFAULT} ({str(error) or 'timed out'}). "
                f"Check the network and try again. {_REMEDY}"
            ) from error
        finally:
            loop.call_soon_threadsafe(task.cancel)  # so that Ctrl-C does not wait for the network
    if digest.hex() != _SHA256:
        raise ParserError(f"the download of {DEFAULT} does not have the expected hash, so it was discarded. {_REMEDY}")
