"""Finding and reading the text of a frame."""
