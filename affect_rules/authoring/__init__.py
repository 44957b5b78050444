"""The workbench: checking, testing, searching and comparing rules."""

SUITE_ENDINGS = (".suite.yaml", ".suite.yml")  # what pytest collects, and what a folder stands for
