"""A rule-based emotion analyzer for English that explains every verdict."""
