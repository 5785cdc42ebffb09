"""Choosing the phone, and running the trial on it."""

from contextlib import closing
from pathlib import Path

from activities.recognize.recognizer import Recognizer
from api.cli.client import Client, route
from api.cli.findings import Finding, Findings
from api.cli.trial.abilities import Trial
from api.cli.trial.bundle import make_folder, save_bundle
from api.cli.trial.scene import Scene
from infra.android.errors import Disconnected
from infra.android.server import Adb
from infra.server_record import announced_url
from infra.settings import Settings
from models.errors import InputError


def try_phone(settings: Settings, serial: str | None, bundle: Path | None, findings: Findings) -> None:
    adb = Adb(settings.adb)
    try:
        serial = _chosen(adb, serial)
    except Disconnected as error:
        findings.add("phone", Finding("error", str(error)))
        return
    if bundle:
        make_folder(bundle)
    recognizer = Recognizer(settings)
    with closing(adb.gateway(serial, settings.input_seconds, settings.keyboard_apk)) as gateway:
        scene = Scene(gateway, recognizer, settings.settle_seconds)
        Trial(gateway, scene, findings, _taken_by_fairy(settings, serial)).run()
        if bundle:
            findings.add("bundle", save_bundle(bundle, gateway, scene, recognizer, findings))


def _chosen(adb: Adb, serial: str | None) -> str:
    serials = list(adb.phones())
    if not serials:
        raise Disconnected(
            f"The adb server at {adb.address} has no phone: turn on USB debugging, and use a cable that carries data."
        )
    if serial is None and len(serials) > 1:
        raise InputError(f"There are several phones: choose one with --serial, from {', '.join(serials)}.")
    if serial is not None and serial not in serials:
        raise InputError(f"There is no phone {serial}: choose from {', '.join(serials)}.")
    return serial or serials[0]


def _taken_by_fairy(settings: Settings, serial: str) -> str:
    """Why the phone must not be touched, if a task has it or could get it during the trial."""
    if not (url := settings.url or announced_url(settings)):
        return ""
    for device in Client(settings.model_copy(update={"url": url})).items(route("devices")):
        if device["serial"] == serial and (device["task_id"] or device["status"] in ("idle", "busy", "reserved")):
            return f"Fairy drives this phone: run `fairy devices drain {serial}`, and let its task end."
    return ""
