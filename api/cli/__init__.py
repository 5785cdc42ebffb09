"""The `fairy` command."""
