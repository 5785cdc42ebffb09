"""`fairy eval`: suites, running them through the real workflow, and reports."""
