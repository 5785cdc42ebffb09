"""The server's side of the inspector and recorder."""
