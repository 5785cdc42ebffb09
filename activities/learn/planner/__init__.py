"""Tuning a planner on verified runs. Only the process that `__main__` starts loads PyTorch and Transformers."""

INSTALL_THE_PLANNER_EXTRA = "Tuning a planner needs PEFT: run `pip install -e '.[planner]'` in Fairy's checkout."
