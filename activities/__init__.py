"""The work that workflows order."""
