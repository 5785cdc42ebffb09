"""Which waiting task gets which phone."""

from collections.abc import Iterator

from models.base import Record
from models.device import AccountBinding, Device

# An account's tasks run back to back, but they pass no task that has waited for longer than this.
PATIENCE_SECONDS = 600


class Wish(Record):
    """What a waiting task needs of a phone."""

    task_id: str
    priority: int = 0
    waited_seconds: float = 0
    device: str | None = None
    labels: dict[str, str] = {}
    app: str | None = None
    account: str | None = None
    platform: str | None = None
    reservation: str | None = None


def assign(
    wishes: list[Wish], devices: list[Device], bindings: list[AccountBinding]
) -> Iterator[tuple[Wish, Device | str]]:
    """Give each task a phone, or the reason why it waits."""
    bindings = list(bindings)
    free = {device.id for device in devices if device.status in ("idle", "reserved")}
    warm = {device.last_account for device in devices if device.id in free and device.last_account}

    def turn(wish: Wish) -> tuple[int, bool, float]:
        early = wish.account in warm or wish.waited_seconds > PATIENCE_SECONDS
        return -wish.priority, not early, -wish.waited_seconds

    for wish in sorted(wishes, key=turn):
        fitting = fitting_devices(wish, devices, bindings)
        if isinstance(fitting, str):
            yield wish, fitting
            continue
        spoken_for = {binding.device_id for binding in bindings}
        # A phone with no account goes first, to keep the others free for their accounts.
        open_to_it = (d for d in fitting if d.id in free and d.reservation in (None, wish.reservation))
        device = min(open_to_it, key=lambda d: d.id in spoken_for, default=None)
        if device is None:
            states = ", ".join(f"{d.serial} is {'busy' if d.status == 'idle' else d.status}" for d in fitting[:5])
            yield wish, f"No fitting phone is free: {states}" + (" and more." if fitting[5:] else ".")
            continue
        free.remove(device.id)
        if wish.account and all(binding.account != wish.account for binding in bindings):
            bindings.append(
                AccountBinding(account=wish.account, device_id=device.id, serial=device.serial, platform=wish.platform)
            )
        yield wish, device


def fitting_devices(wish: Wish, devices: list[Device], bindings: list[AccountBinding]) -> list[Device] | str:
    """The phones that could serve a task, free or not, or the first need that none of them meets."""
    if not devices:
        return "No phone is registered: plug one in, and see `fairy doctor`."
    needs = [
        ({d.id for d in devices if wish.device in (None, d.serial, d.id)}, f"No phone has the serial {wish.device}."),
        (
            {d.id for d in devices if wish.labels.items() <= d.labels.items()},
            "No fitting phone has the labels " + ", ".join(f"{k}={v}" for k, v in wish.labels.items()) + ".",
        ),
        ({d.id for d in devices if not wish.app or wish.app in d.packages}, f"No fitting phone has {wish.app}."),
        _for_account(wish, devices, bindings),
    ]
    for having, lack in needs:
        devices = [device for device in devices if device.id in having]
        if not devices:
            return lack
    return devices


def _for_account(wish: Wish, devices: list[Device], bindings: list[AccountBinding]) -> tuple[set[str], str]:
    everywhere = {device.id for device in devices}
    if wish.account is None:
        return everywhere, ""
    if bound := next((binding for binding in bindings if binding.account == wish.account), None):
        return {bound.device_id}, f"Account {wish.account} is bound to {bound.serial}, which does not fit the task."
    # A new account never lands where another may be logged in to the same app.
    taken = {b.device_id for b in bindings if None in (b.platform, wish.platform) or b.platform == wish.platform}
    return everywhere - taken, f"Account {wish.account} is bound to no phone: use `fairy accounts bind`."
