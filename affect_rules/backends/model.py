"""Finding a spaCy pipeline on disk, and fetching the default ones, without importing spaCy."""

from __future__ import annotations

import os
import shutil
import sys
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from affect_rules.backends.cache import cache_folder
from affect_rules.errors import ParserError

DEFAULT = "en_core_web_sm"
WITH_VECTORS = "en_core_web_lg"
_VERSION = "3.8.0"
_TIMEOUT_SECONDS = 600


class _Model(NamedTuple):
    """A pipeline that is fetched when it is missing."""

    name: str
    purpose: str
    megabytes: int
    sha256: str

    @property
    def release(self) -> str:
        return f"{self.name}-{_VERSION}"

    @property
    def remedy(self) -> str:
        return (
            f"Install it with `python -m spacy download {self.name}`, or name a folder that holds a copy as the model."
        )


_MODELS = {
    DEFAULT: _Model(
        DEFAULT, "the parser's model", 12, "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"
    ),
    WITH_VECTORS: _Model(
        WITH_VECTORS, "the vectors' model", 310, "7f327ddbca8c1a72d9e2540dfdb11c1a6a0d2303b56d0f0f9420a8c8565850c5"
    ),
}


def find_pipeline(model: str | Path | None) -> Path:
    """The folder of an installed package, of a saved pipeline, or of a default model, fetched if need be."""
    name = str(model or DEFAULT)
    if not isinstance(model, Path) and name.isidentifier() and (spec := find_spec(name)):
        for package in spec.submodule_search_locations or ():
            if folder := _pipeline_in(Path(package)):
                return folder
    if model and (folder := _pipeline_in(Path(model).expanduser())):
        return folder
    if name in _MODELS:
        return _fetched(_MODELS[name])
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


def _fetched(model: _Model) -> Path:
    folder = cache_folder() / "models" / model.release
    if _pipeline_in(folder):
        return folder
    if offline():
        raise ParserError(
            f"{model.purpose} {model.name} is not installed, and AFFECT_RULES_OFFLINE forbids its download. "
            f"{model.remedy}"
        )
    from filelock import FileLock

    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.parent / "download.lock"):
            if not _pipeline_in(folder):  # another process may have fetched it while this one waited
                _install(model, folder)
    except OSError as error:
        raise ParserError(
            f"cannot save {model.purpose} in {folder.parent}: {error.strerror or error}. "
            "Set AFFECT_RULES_CACHE to a folder that you can write to."
        ) from error
    return folder


def _install(model: _Model, folder: Path) -> None:
    """Unpack beside the folder and rename, so that an interrupted download never looks whole."""
    print(f"Downloading {model.purpose}, {model.release} ({model.megabytes} MB), once, to {folder}", file=sys.stderr)
    for leftover in (folder, *folder.parent.glob("partial-*")):
        shutil.rmtree(leftover, ignore_errors=True)
    with TemporaryDirectory(prefix="partial-", dir=folder.parent, ignore_cleanup_errors=True) as partial:
        _download(model, Path(partial))
        Path(partial, "site-packages", model.name, model.release).rename(folder)


def _archive_url(model: _Model) -> str:
    from rattler import Channel

    return f"{Channel('conda-forge').base_url.rstrip('/')}/noarch/spacy-model-{model.release}-pyhd8ed1ab_0.conda"


def _download(model: _Model, destination: Path) -> None:
    import asyncio
    from concurrent.futures import ThreadPoolExecutor

    from rattler.networking import Client
    from rattler.package_streaming import download_and_extract

    fetch = download_and_extract(Client(), _archive_url(model), destination, bytes.fromhex(model.sha256))
    # In a thread of its own, because a notebook already runs an event loop in this one.
    with closing(asyncio.new_event_loop()) as loop, ThreadPoolExecutor(1) as pool:
        task = loop.create_task(asyncio.wait_for(fetch, _TIMEOUT_SECONDS))
        try:
            digest, _ = pool.submit(loop.run_until_complete, task).result()
        except Exception as error:  # rattler's errors have no common root
            raise ParserError(
                f"could not download {model.purpose} {model.name} ({str(error) or 'timed out'}). "
                f"Check the network and try again. {model.remedy}"
            ) from error
        finally:
            loop.call_soon_threadsafe(task.cancel)  # so that Ctrl-C does not wait for the network
    if digest.hex() != model.sha256:
        raise ParserError(
            f"the download of {model.name} does not have the expected hash, so it was discarded. {model.remedy}"
        )
