"""Draws labelled phone screens from a seed. Lengths are in dp, as Android's layouts have them."""
