"""The shop: its rules, its pages and its HTTP API."""
