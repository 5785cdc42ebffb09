"""Writes Maestro flows as steps files."""
