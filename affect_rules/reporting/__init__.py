"""Many results summed up: as data, and as one page."""

from affect_rules.reporting.gathering import summarize, summarize_file
from affect_rules.reporting.report import Report

__all__ = ["Report", "summarize", "summarize_file"]
