"""Slack, Feishu, Telegram and signed webhooks: sending to them, and checking what they send back."""
