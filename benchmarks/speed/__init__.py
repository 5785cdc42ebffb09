"""How fast templates replay on phones with no animation."""
