"""The Stanza back end. Stanza's trees are Universal Dependencies already."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from typing import Any

from affect_rules.backends.cache import parser_version
from affect_rules.backends.lazy import LazyBackend, Pipeline
from affect_rules.backends.model import offline
from affect_rules.backends.trees import Token, Word, located, tree_of
from affect_rules.errors import InputError, ParserError, require
from affect_rules.tree import Parsed, Tree

_PROCESSORS = ("tokenize", "mwt", "pos", "lemma", "depparse")


def document_parsed(document: Any) -> Parsed:
    """A Stanza document's text and trees."""
    sentences = [sentence for sentence in document.sentences if sentence.words]
    words = [word for sentence in sentences for word in sentence.words]
    if all(word.head is None for word in words) and (words or (document.text or "").strip()):
        raise InputError("this Stanza document has no dependency parse; add the depparse processor, or pass its text")
    by_sentence = [[_token(token) for token in sentence.tokens] for sentence in sentences]
    text = document.text
    starts = [token.start_char for sentence in sentences for token in sentence.tokens]
    if text is None or None in starts:  # built from CoNLL-U or by hand
        text, starts = located(text, [token for tokens in by_sentence for token in tokens])
    remaining = iter(starts)
    return Parsed(text, [tree_of(tokens, islice(remaining, len(tokens))) for tokens in by_sentence])


def _token(token: Any) -> Token:
    words = [
        Word(word.text, word.lemma, word.upos, word.feats, (word.head or 0) - 1, word.deprel) for word in token.words
    ]
    return Token(token.text, words, bool(token.spaces_after))


class StanzaBackend(LazyBackend):
    """The model is the name of one of Stanza's English packages, or a folder."""

    @cached_property
    def version(self) -> str:
        if not find_spec("stanza"):
            require("stanza", "stanza")
        return parser_version("stanza", self._source())

    def _source(self) -> Path | str:
        model = self._model or "default"
        if (folder := Path(model).expanduser()).is_dir() and self._model:
            return folder.resolve()
        if isinstance(model, str) and model.replace("-", "_").isidentifier():
            return model
        raise ParserError(f"there is no folder {model}; name one that holds Stanza's models, or one of its packages")

    def _options(self) -> dict[str, Any]:
        source = self._source()
        if isinstance(source, str):
            return {"package": source, "download_method": None if offline() else "reuse_resources"}
        if (source / "resources.json").is_file() and not (source / "depparse.pt").is_file():
            return {"dir": str(source), "download_method": None}
        files = {name: source / f"{name}.pt" for name in _PROCESSORS}
        if missing := [file.name for file in files.values() if not file.is_file()]:
            raise ParserError(f"{source} is not a folder of Stanza's resources, and it lacks {', '.join(missing)}")
        return {
            **{f"{name}_model_path": str(file) for name, file in files.items()},
            # Stanza insists on reading a list of official models.
            "resources_filepath": str(Path(__file__).with_name("no_resources.json")),
            "allow_unknown_language": True,
            "download_method": None,
        }

    def _load(self) -> Pipeline:
        options = self._options()
        stanza = require("stanza", "stanza")
        try:
            pipeline = stanza.Pipeline("en", processors=",".join(_PROCESSORS), logging_level="ERROR", **options)
        except Exception as error:  # Stanza, PyTorch and the download each have their own
            raise ParserError(
                f"Stanza cannot load its English models: {str(error).strip()[:300]}\n"
                "Fetch them with stanza.download('en'), or name their folder as the model."
            ) from error

        def parse(texts: Sequence[str]) -> list[list[Tree]]:
            filled = [text for text in texts if text.strip()]
            # Calling the pipeline on a list would read it as one text.
            documents = iter(pipeline.bulk_process(filled) if filled else ())
            return [list(document_parsed(next(documents)).trees) if text.strip() else [] for text in texts]

        return parse
