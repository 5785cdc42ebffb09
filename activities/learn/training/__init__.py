"""Training of the control detector, the icon classifier and the text reader. Only this package imports PyTorch."""

INSTALL_THE_EXTRA = "Training needs PyTorch: run `pip install -e '.[training]'` in Fairy's checkout."
