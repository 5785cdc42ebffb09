"""Templates: distilling verified runs, choosing one for a goal, and replaying it."""
