"""Learning from screens and runs."""
