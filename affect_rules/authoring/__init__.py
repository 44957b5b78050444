"""The workbench: checking, testing, searching and comparing rules."""
