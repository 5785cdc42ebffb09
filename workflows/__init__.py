"""Deterministic orchestration. Imports only `models`."""
