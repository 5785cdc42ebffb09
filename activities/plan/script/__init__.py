"""Following steps that a person wrote down or spelled out."""
