"""The local planner: reaches everyday goals by exploring, with no model."""
