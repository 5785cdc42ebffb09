"""Checking an action's effect and a task's end."""
