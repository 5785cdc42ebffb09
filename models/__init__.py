"""Types, activity contracts and pure rules. No I/O."""
