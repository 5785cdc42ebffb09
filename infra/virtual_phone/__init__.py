"""A phone in software that speaks ADB."""
