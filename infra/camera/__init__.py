"""Live cameras: the devices and streams that an admin has named in the settings."""
