"""The driver for Android phones."""
