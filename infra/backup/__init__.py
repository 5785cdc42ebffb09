"""Saving a whole Fairy to one file, and putting it back. docs/backups.md gives the format."""
