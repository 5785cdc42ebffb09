"""Telling people and other systems of approvals, calls for a person and results."""
