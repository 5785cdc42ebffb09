"""Performing a cleared action, at most once."""
