"""The pytest plugin. pytest imports it in every project, so it loads nothing until it meets a suite."""

from __future__ import annotations

from pathlib import Path

import pytest

from affect_rules.authoring import SUITE_ENDINGS


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("affect-rules").addoption(
        "--affect-update", action="store_true", help="store the snapshots of *.suite.yaml in place of comparing them"
    )


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if not file_path.name.endswith(SUITE_ENDINGS):
        return None
    from affect_rules.authoring.pytest_items import SuiteFile

    return SuiteFile.from_parent(parent, path=file_path)
