"""A request to a person to let one action go ahead."""

from datetime import datetime
from decimal import Decimal
from typing import Literal

from models.base import Record
from models.screen import OrderItem

ApprovalStatus = Literal["pending", "approved", "rejected", "expired", "withdrawn"]


class Approval(Record):
    id: str
    task_id: str
    step_index: int
    approval_type: str
    action: str
    reason: str
    items: list[OrderItem]
    amount: Decimal | None
    currency: str
    address_summary: str
    screenshot: str  # the name of an artifact of the task, with the target marked
    status: ApprovalStatus = "pending"
    answered_by: str | None = None
    answered_via: str | None = None
    answered_at: datetime | None = None
    expires_at: datetime


class ApprovalCode(Record):
    """What an `approve` signal must carry. It is shown this once, to the approver who asked for it."""

    approval_id: str
    code: str
    expires_at: datetime
