"""Planning by a language model, a GUI model or an outside planner."""
