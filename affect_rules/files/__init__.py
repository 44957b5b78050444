"""Input files of every format as one kind of table, and results written back to files."""

from affect_rules.files.job import Summary, analyze_file
from affect_rules.files.output import OUTPUT_FORMATS, replacing
from affect_rules.files.reading import INPUT_FORMATS, open_table
from affect_rules.files.table import Row, Table

__all__ = ["INPUT_FORMATS", "OUTPUT_FORMATS", "Row", "Summary", "Table", "analyze_file", "open_table", "replacing"]
