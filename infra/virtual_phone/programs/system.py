"""Properties, settings, the log, and the process that hosts uiautomator2's server."""

from infra.virtual_phone.phone import VirtualPhone
from infra.virtual_phone.process import Exit, Process, hung_up

MODEL = "Fairy Virtual Phone"
SDK = 34


def properties(phone: VirtualPhone) -> dict[str, str]:
    return {
        "persist.sys.locale": phone.source.locale,
        "ro.build.version.release": "14",
        "ro.build.version.sdk": str(SDK),
        "ro.product.brand": "fairy",
        "ro.product.cpu.abi": "arm64-v8a",
        "ro.product.device": "virtual",
        "ro.product.manufacturer": "Fairy",
        "ro.product.model": MODEL,
        "ro.product.name": "virtual",
        "ro.serialno": phone.serial,
        "sys.boot_completed": "1",
    } | phone.properties


def getprop(process: Process) -> str:
    known = properties(process.phone)
    if process.arguments:
        return known.get(process.arguments[0], "") + "\n"
    return "".join(f"[{name}]: [{value}]\n" for name, value in known.items())


def setprop(process: Process) -> str:
    name, value = process.arguments
    process.phone.properties[name] = value
    return ""


def wm(process: Process) -> str:
    if process.arguments != ["size"]:
        raise Exit(f"Unknown command: {' '.join(process.arguments)}", 255)
    width, height = sorted(process.phone.display.size())  # never rotated
    return f"Physical size: {width}x{height}\n"


def settings(process: Process) -> str:
    verb, table, name = process.arguments[:3]
    if verb != "get":
        raise Exit(f"Invalid command: {verb}", 255)
    if (apps := process.phone.administration) and (value := apps.setting(table, name)):
        return f"{value}\n"
    secure = {
        "android_id": process.phone.android_id,
        "default_input_method": process.phone.keyboard,
    }
    return f"{secure.get(name, 'null') if table == 'secure' else 'null'}\n"


def logcat(process: Process) -> str:
    with process.phone.lock:
        lines = [*process.phone.log, *process.phone.source.logcat().splitlines()]
    if (buffer := process.option("-b") or "main") == "crash":
        lines = [line for line in lines if "AndroidRuntime" in line]
    if count := process.option("-t"):
        lines = lines[-int(count) :]
    silenced = [f" {word.removesuffix(':S')}:" for word in process.arguments if word.endswith(":S")]
    lines = [line for line in lines if not any(tag in line for tag in silenced)]
    return "".join(f"{line}\n" for line in [f"--------- beginning of {buffer}", *lines])


def app_process(process: Process) -> str:
    """The server lives for as long as the shell that started it."""
    phone = process.phone
    if "com.wetest.uia2.Main" not in process.arguments or process.environment.get("CLASSPATH") not in phone.files:
        raise Exit("Aborted", 134)
    process.stream.sendall(b"[server] INFO: [UiAutomator2Server] Starting Server\n")
    with phone.lock:
        if phone.automator_port or phone.faults.strikes("automator_taken"):
            raise Exit(
                "java.lang.IllegalStateException: UiAutomationService "
                "android.accessibilityservice.IAccessibilityServiceClient$Stub$Proxy@5deffd5already registered!"
            )
        phone.automator_port = int(process.option("-p") or 9008)
    while not hung_up(process.stream, None):
        pass
    phone.automator_port = None
    return ""
