"""Fairy's processes."""
