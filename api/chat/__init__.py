"""Callbacks from chat platforms, and the inbound webhook."""
