"""Small web pages that report their own true state, against which the outcome of a task is judged."""
