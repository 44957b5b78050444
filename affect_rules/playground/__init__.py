"""A local page on which to try sentences and edit rules."""
