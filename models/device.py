"""Phones and what is installed on them."""

from typing import Literal

from models.base import Record

Connection = Literal["online", "offline", "unauthorized"]


class App(Record):
    package: str
    labels: list[str] = []  # its names, in each language that is known
    activity: str = ""  # only where the package has several icons, as with Contacts and Phone on some makers' phones


class DeviceFacts(Record):
    hardware_id: str  # the same over USB and over the network
    serial: str  # as adb names it
    model: str
    manufacturer: str = ""
    android_version: str
    width: int
    height: int
    locale: str
    network: str  # wifi, cellular, ethernet, none or unknown


class Device(Record):
    id: str  # the hardware id
    serial: str
    status: Literal["idle", "busy", "reserved", "draining", "quarantined", "offline", "unauthorized"]
    task_id: str | None = None
    labels: dict[str, str] = {}
    facts: DeviceFacts | None = None
    packages: list[str] = []
    place: str = ""  # the host and adb server that it is plugged into
    last_account: str | None = None
    reservation: str | None = None  # while it has one, it takes only the tasks that name it


class Reservation(Record):
    id: str
    free: bool  # no task has the phone, and no input is under way


class AccountBinding(Record):
    account: str
    device_id: str
    serial: str
    platform: str | None = None
    identity: str | None = None  # the name that the app shows for it
