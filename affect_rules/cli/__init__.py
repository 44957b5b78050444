"""The `affect-rules` command: one module for each subcommand, and those that they share."""
