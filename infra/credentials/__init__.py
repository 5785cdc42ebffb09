"""The certificates, passwords and settings that close every link of a deployment."""
