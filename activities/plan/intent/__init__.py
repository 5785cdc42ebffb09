"""The one reader of goals."""
