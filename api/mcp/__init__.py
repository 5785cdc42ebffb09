"""The Model Context Protocol server, and the leases that it offers to outside agents."""
