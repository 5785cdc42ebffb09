"""`fairy doctor --phone`: trying the driver on one phone, and saving what was seen for a bug report."""
