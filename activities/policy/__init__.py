"""Deciding whether an action may be performed."""
