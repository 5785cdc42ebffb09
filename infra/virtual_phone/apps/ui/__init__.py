"""A small widget layer: one description of a page gives its pixels, its UI tree and its touch targets."""
