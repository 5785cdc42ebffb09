"""The `builtin` suite: tasks on the virtual phone's apps, judged by their state."""

from api.evaluation.builtin.suite import load

__all__ = ["load"]
