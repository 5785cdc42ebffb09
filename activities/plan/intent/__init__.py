"""Turning an instruction in everyday Chinese or English into steps."""
