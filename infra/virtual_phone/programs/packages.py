"""`pm`, `cmd package` and `am`."""

import base64
import dataclasses
import io
import re
import zipfile
from typing import TYPE_CHECKING

from infra.virtual_phone.apk import apk_path, version_code
from infra.virtual_phone.phone import VirtualPhone
from infra.virtual_phone.process import Exit, Process
from infra.virtual_phone.source import InstalledApp

if TYPE_CHECKING:
    from infra.virtual_phone.apps.administration import Administration

AUTOMATOR_KEYBOARD = "com.github.uiautomator/.AdbKeyboard"

_DOTTED_NAME = re.compile(r"[a-z]+(?:\.\w+)+", re.ASCII)


def component(package: str, activity: str) -> str:
    """In the short form: `p.k/.Main`."""
    return f"{package}/{activity.removeprefix(package) if activity.startswith(f'{package}.') else activity}"


def administration(phone: VirtualPhone) -> "Administration | None":
    """A recording or a web page has none."""
    return getattr(phone.source, "administration", None)


def cmd(process: Process) -> str:
    service, *arguments = process.arguments
    if service != "package":
        raise Exit(f"cmd: Can't find service: {service}", 20)
    return pm(dataclasses.replace(process, arguments=arguments))


def pm(process: Process) -> str:
    apps = process.phone.apps()
    named = [app for app in apps if app.package == process.arguments[-1]]
    match process.arguments:
        case ["list", "packages", *flags]:
            return "".join(_listed(app, flags) for app in {app.package: app for app in apps}.values())
        case ["path", _]:
            if not named:
                raise Exit
            return f"package:{apk_path(named[0])}\n"
        case ["query-activities", "--brief", *_, last]:
            return _activities(apps if last == "android.intent.category.LAUNCHER" else named)
        case ["install", *_, path]:
            return _install(process, path)
        case ["uninstall" | "clear" as verb, *_, package]:
            return _remove(process.phone, verb, package)
        case ["grant", package, permission]:
            return _grant(process.phone, package, permission)
    raise Exit(f"Unknown command: {process.arguments[0]}", 255)


def _listed(app: InstalledApp, flags: list[str]) -> str:
    path = f"{apk_path(app)}=" if "-f" in flags else ""
    version = f" versionCode:{version_code(app)}" if "--show-versioncode" in flags else ""
    return f"package:{path}{app.package}{version}\n"


def _activities(apps: list[InstalledApp]) -> str:
    if not apps:
        return "No activities found\n"
    return f"{len(apps)} activities found:\n" + "".join(
        f"  Activity #{index}:\n"
        "    priority=0 preferredOrder=0 match=0x108000 specificIndex=-1 isDefault=false\n"
        f"    {component(app.package, app.activity)}\n"
        for index, app in enumerate(apps)
    )


def _install(process: Process, path: str) -> str:
    """The phone can run uiautomator2's keyboard, and an APK that names one of the built-in apps."""
    try:
        manifest = zipfile.ZipFile(io.BytesIO(process.phone.files.get(path, b""))).read("AndroidManifest.xml")
    except (zipfile.BadZipFile, KeyError):
        raise Exit("Failure [INSTALL_PARSE_FAILED_NOT_APK: Failed to parse base.apk]") from None
    if "AdbKeyboard".encode("utf-16-le") in manifest:
        if AUTOMATOR_KEYBOARD not in process.phone.keyboards:
            process.phone.keyboards.append(AUTOMATOR_KEYBOARD)
        return "Success\n"
    apps, names = administration(process.phone), _DOTTED_NAME.findall(manifest.decode("utf-16-le", "replace"))
    with process.phone.lock:
        if not (apps and any(map(apps.install, names))):
            raise Exit("Failure [INSTALL_FAILED_USER_RESTRICTED: Install canceled by user]")
    return "Success\n"


def _remove(phone: VirtualPhone, verb: str, package: str) -> str:
    apps = administration(phone)
    with phone.lock:
        if not (apps and (apps.clear if verb == "clear" else apps.uninstall)(package)):
            raise Exit("Failed" if verb == "clear" else "Failure [DELETE_FAILED_INTERNAL_ERROR]")
    return "Success\n"


def _grant(phone: VirtualPhone, package: str, permission: str) -> str:
    apps, failed = administration(phone), "Exception occurred while executing 'grant':\njava.lang."
    if package not in [app.package for app in phone.apps()]:
        raise Exit(f"{failed}IllegalArgumentException: Unknown package: {package}", 255)
    with phone.lock:
        if not (apps and apps.grant(package, permission)):
            raise Exit(f"{failed}SecurityException: Package {package} has not requested permission {permission}", 255)
    return ""


def am(process: Process) -> str:
    match process.arguments:
        case ["start", *_] if target := process.option("-n"):
            return _start(process, target)
        case ["start", *_] if link := process.option("-d"):
            return _view(process, link)
        case ["force-stop", package]:
            process.phone.force_stop(package)
            return ""
        case ["broadcast", *_]:
            return _broadcast(process)
    raise Exit(f"Unknown command: {process.arguments[0]}", 255)


def _start(process: Process, target: str) -> str:
    package, _, activity = target.partition("/")
    starting = f"Starting: Intent {{ cmp={target} }}\n"
    icons = [app for app in process.phone.apps() if app.package == package]
    named = [app for app in icons if component(package, app.activity) == component(package, activity)]
    if not named:
        raise Exit(f"{starting}Error type 3\nError: Activity class {{{target}}} does not exist.")
    process.phone.launch(f"{package}/{named[0].activity}" if len(icons) > 1 else package)
    return starting


def _view(process: Process, link: str) -> str:
    """As on Android, a link that no app takes is told in words, and the exit status is 0."""
    apps, intent = administration(process.phone), f"Intent {{ act={process.option('-a')} dat={link} }}"
    with process.phone.lock:
        if not (apps and apps.open_link(link)):
            return f"Starting: {intent}\nError: Activity not started, unable to resolve {intent}\n"
    return f"Starting: {intent}\n" + "Status: ok\nLaunchState: WARM\nComplete\n" * ("-W" in process.arguments)


def _broadcast(process: Process) -> str:
    action = process.option("-a")
    heard = action == "ADB_KEYBOARD_INPUT_TEXT" and process.phone.keyboard == AUTOMATOR_KEYBOARD
    if heard and (text := process.option("text")):
        process.phone.type_text(base64.b64decode(text).decode(), "adb")
    return f"Broadcasting: Intent {{ act={action} flg=0x400000 }}\nBroadcast completed: result={-1 if heard else 0}\n"
