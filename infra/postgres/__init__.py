"""The permanent record."""
