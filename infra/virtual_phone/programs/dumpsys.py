"""`dumpsys`, with the lines that Android 14 prints about focus, keyboard, lock, power and network."""

from collections.abc import Callable

from infra.virtual_phone.apk import version_code
from infra.virtual_phone.phone import VirtualPhone
from infra.virtual_phone.process import Exit, Process
from infra.virtual_phone.programs.packages import component, requested_permissions
from infra.virtual_phone.source import Window

SYSTEM_UI = "com.android.systemui"
_SHADE = "Window{77e01b9 u0 NotificationShade}"
BACKGROUND_TASK = "    * Hist  #0: ActivityRecord{9c41e07 u0 com.android.deskclock/.DeskClock} t7}\n"


def dumpsys(process: Process) -> str:
    phone = process.phone
    service, *arguments = process.arguments
    if service == "package":
        return _package(phone, arguments[0])
    if service == "window":
        sections = [_WINDOW_SECTIONS[name] for name in arguments if name in _WINDOW_SECTIONS]
        if arguments and not sections:
            return f"Bad window command, or no windows match: {arguments[0]}\n"
        if "policy" not in arguments and phone.faults.strikes("dumpsys_timeout"):
            return _timed_out(service)
        return "".join(section(phone) for section in sections or _WINDOW_SECTIONS.values())
    if service not in _SERVICES:
        raise Exit(f"Can't find service: {service}", 0)
    return _SERVICES[service](phone)


def _timed_out(service: str) -> str:
    return f"\n*** SERVICE '{service}' DUMP TIMEOUT (10000ms) EXPIRED ***\n\n"


def _flag(value: bool) -> str:
    return "true" if value else "false"


def _activity_record(window: Window) -> str:
    app = window.foreground
    return f"ActivityRecord{{2b7d310 u0 {component(app.package, app.activity or '.MainActivity')}}} t12}}"


def _app_window(window: Window) -> str:
    package, activity = window.foreground.package, window.foreground.activity or ".MainActivity"
    return f"Window{{1a6f2c4 u0 {package}/{package if activity.startswith('.') else ''}{activity}}}"


def _focused_window(window: Window) -> str:
    if window.locked:
        return _SHADE
    if window.not_responding:
        return f"Window{{5c3d8aa u0 Application Not Responding: {window.foreground.package}}}"
    return _app_window(window)


def _displays(phone: VirtualPhone) -> str:
    window = phone.window()
    focus = _focused_window(window)
    if phone.faults.strikes("vendor_focus"):
        owner, kind = (SYSTEM_UI, 2040) if window.locked else (window.foreground.package, 1)
        focus = focus.replace("{", f"{{{owner}:").replace("}", f" type={kind} }}")
    return (
        "WINDOW MANAGER DISPLAY CONTENTS (dumpsys window displays)\n"
        "  Display: mDisplayId=0 (organized)\n"
        f"  mCurrentFocus={focus}\n"
        f"  mFocusedApp={_activity_record(window)}\n"
    )


def _windows(phone: VirtualPhone) -> str:
    window = phone.window()
    return (
        "WINDOW MANAGER WINDOWS (dumpsys window windows)\n"
        f"  Window #0 {_SHADE}:\n"
        f"    mOwnerUid=10142 showForAllUsers=true package={SYSTEM_UI} appop=NONE\n"
        "    mAttrs={(0,0)(fillxfill) gr=TOP ty=NOTIFICATION_SHADE fmt=TRANSLUCENT\n"
        "      fl=NOT_FOCUSABLE SPLIT_TOUCH HARDWARE_ACCELERATED}\n"
        f"  Window #1 {_app_window(window)}:\n"
        f"    mOwnerUid=10213 showForAllUsers=false package={window.foreground.package} appop=NONE\n"
        "    mAttrs={(0,0)(fillxfill) sim={adjust=resize} ty=BASE_APPLICATION\n"
        f"      fl=LAYOUT_IN_SCREEN {'SECURE ' if window.secure else ''}LAYOUT_INSET_DECOR HARDWARE_ACCELERATED\n"
        "      pfl=NO_MOVE_ANIMATION USE_BLAST}\n"
    )


def _policy(phone: VirtualPhone) -> str:
    return (
        "WINDOW MANAGER POLICY STATE (dumpsys window policy)\n"
        "    KeyguardServiceDelegate\n"
        f"      showing={_flag(phone.window().locked)}\n"
        "      occluded=false\n"
    )


def _activity(phone: VirtualPhone) -> str:
    start = "ACTIVITY MANAGER ACTIVITIES (dumpsys activity activities)\nDisplay #0 (activities from top to bottom):\n"
    if phone.faults.strikes("dumpsys_timeout"):
        return start + BACKGROUND_TASK + _timed_out("activity")
    return f"{start}    topResumedActivity={_activity_record(phone.window())}\n{BACKGROUND_TASK}"


def _input_method(phone: VirtualPhone) -> str:
    # The keyboard's own flag stays true after it is hidden, as it does on many phones.
    return (
        "Current Input Method Manager state:\n"
        f"  mCurMethodId={phone.keyboard}\n"
        f"  mInputShown={_flag(phone.window().keyboard)}\n"
        "  mIsInputViewShown=true mStatusIcon=0\n"
    )


def _display(phone: VirtualPhone) -> str:
    width, height = phone.display.size()
    orientation = "" if phone.faults.strikes("no_orientation") else f"orientation={int(width > height)}, "
    return (
        "DISPLAY MANAGER (dumpsys display)\n"
        f"  mViewports=[DisplayViewport{{type=INTERNAL, valid=true, displayId=0, {orientation}"
        f"deviceWidth={width}, deviceHeight={height}}}]\n"
    )


def _power(phone: VirtualPhone) -> str:
    return f"Power Manager State:\n  mWakefulness={'Awake' if phone.awake else 'Asleep'}\n"


def _connectivity(phone: VirtualPhone) -> str:
    return (
        "Active default network: 100\n\nCurrent Networks:\n"
        "  NetworkAgentInfo{network{100}  handle{432902426637}  ni{WIFI CONNECTED extra: } "
        "nc{[ Transports: WIFI Capabilities: NOT_METERED&INTERNET&VALIDATED]}}\n"
    )


def _package(phone: VirtualPhone, package: str) -> str:
    permissions = requested_permissions(phone, package)
    for app in phone.apps():
        if app.package == package:
            return (
                f"Packages:\n  Package [{package}] (6d1f0b2):\n"
                f"    versionCode={version_code(app)} minSdk=26 targetSdk=34\n    versionName={app.version}\n"
                "      runtime permissions:\n"
            ) + "".join(f"        {name}: granted={_flag(granted)}\n" for name, granted in permissions.items())
    return f"Unable to find package: {package}\n"


Section = Callable[[VirtualPhone], str]
_WINDOW_SECTIONS: dict[str, Section] = {"policy": _policy, "displays": _displays, "windows": _windows}
_SERVICES: dict[str, Section] = {
    "activity": _activity,
    "connectivity": _connectivity,
    "display": _display,
    "input_method": _input_method,
    "power": _power,
}
