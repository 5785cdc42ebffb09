"""The kinds of generated page, a module to a family. Each function fills in a draft."""
