"""The `affect-rules` command: one module for each subcommand."""
