"""Input files of every format as one kind of table, and results written back to files."""

from affect_rules.files.reading import INPUT_FORMATS, open_table
from affect_rules.files.table import Row, Table

__all__ = ["INPUT_FORMATS", "Row", "Table", "open_table"]
