"""Training of the control detector and the icon classifier. Only this package imports PyTorch."""

INSTALL_THE_EXTRA = "Training needs PyTorch: run `pip install -e '.[training]'` in Fairy's checkout."
