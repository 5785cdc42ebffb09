"""From a channel's settings to its platform."""

from infra.chat.feishu import Feishu
from infra.chat.platform import ChatPlatform
from infra.chat.slack import Slack
from infra.chat.telegram import Telegram
from infra.chat.webhook import Webhook
from models.chat import CHANNEL_NAME, Channel
from models.errors import InputError


def platform_of(name: str, channel: Channel) -> ChatPlatform | Webhook:
    """Opens no connection."""
    if not CHANNEL_NAME.fullmatch(name):
        raise InputError(f"Setting chat.{name}: a channel's name is up to 24 letters, digits, hyphens and underscores.")
    match channel.kind:
        case "slack":
            return Slack(channel)
        case "feishu":
            return Feishu(channel)
        case "telegram":
            return Telegram(channel)
        case "webhook":
            return Webhook(name, channel)
