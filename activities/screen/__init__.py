"""What the stages share about a screen: what its words mean, and what money it shows."""
