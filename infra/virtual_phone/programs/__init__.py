"""The programs on the virtual phone. Each exists on real Android and answers in its format."""

from infra.virtual_phone.process import Program
from infra.virtual_phone.programs import activities, capture, dumpsys, inputs, packages, system, toybox

PROGRAMS: dict[str, Program] = {
    "am": activities.am,
    "app_process": system.app_process,
    "cat": toybox.cat,
    "cmd": packages.cmd,
    "dd": toybox.dd,
    "dumpsys": dumpsys.dumpsys,
    "echo": toybox.echo,
    "getprop": system.getprop,
    "grep": toybox.grep,
    "ime": inputs.ime,
    "input": inputs.input_,
    "kill": toybox.kill,
    "logcat": system.logcat,
    "md5sum": toybox.md5sum,
    "mkdir": toybox.mkdir,
    "pm": packages.pm,
    "rm": toybox.rm,
    "screencap": capture.screencap,
    "screenrecord": capture.screenrecord,
    "setprop": system.setprop,
    "settings": system.settings,
    "sleep": toybox.sleep,
    "stat": toybox.stat,
    "uiautomator": capture.uiautomator,
    "wait": toybox.wait,
    "wm": system.wm,
}
