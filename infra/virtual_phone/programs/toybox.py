"""The small Unix tools. Files are a flat table of paths, so a folder is only a prefix."""

import hashlib
import re

from infra.virtual_phone.apk import read_file
from infra.virtual_phone.process import Exit, Process, hung_up


def echo(process: Process) -> str:
    return " ".join(process.arguments) + "\n"


def grep(process: Process) -> str:
    *flags, pattern = process.arguments
    if flags not in ([], ["-E"], ["-F"]):
        raise Exit(f"grep: Unknown option '{flags[0]}'", 2)
    wanted = re.compile(pattern if flags == ["-E"] else re.escape(pattern))
    lines = [line for line in process.stdin.decode(errors="replace").splitlines(keepends=True) if wanted.search(line)]
    if not lines:
        raise Exit
    return "".join(lines)


def cat(process: Process) -> bytes:
    return b"".join(_content(process, "cat", path) for path in process.arguments) or process.stdin


def md5sum(process: Process) -> str:
    (path,) = process.arguments
    return f"{hashlib.md5(_content(process, 'md5sum', path), usedforsecurity=False).hexdigest()}  {path}\n"


def stat(process: Process) -> str:
    if process.option("-c") != "%s":
        raise Exit("stat: Unknown format")
    return f"{len(_content(process, 'stat', process.arguments[-1]))}\n"


def dd(process: Process) -> bytes:
    operands = dict(argument.split("=", 1) for argument in process.arguments)
    block = int(operands.get("bs", 512))
    content = _content(process, "dd", operands.get("if", ""))[block * int(operands.get("skip", 0)) :]
    return content[: block * int(operands["count"])] if "count" in operands else content


def mkdir(process: Process) -> str:
    return ""


def rm(process: Process) -> str:
    flags = "".join(argument for argument in process.arguments if argument.startswith("-"))
    files = process.phone.files
    for target in (argument for argument in process.arguments if not argument.startswith("-")):
        found = [path for path in list(files) if path == target or ("r" in flags and path.startswith(f"{target}/"))]
        if not found and "f" not in flags:
            raise Exit(f"rm: {target}: No such file or directory")
        for path in found:
            files.pop(path, None)
    return ""


def kill(process: Process) -> str:
    pid = int(process.arguments[-1])
    if not (interrupt := process.phone.processes.get(pid)):
        raise Exit(f"/system/bin/sh: kill: {pid}: No such process")
    interrupt.set()
    return ""


def _content(process: Process, program: str, path: str) -> bytes:
    content = read_file(process.phone, path)
    if content is None:
        raise Exit(f"{program}: {path}: No such file or directory")
    return content


def sleep(process: Process) -> str:
    hung_up(process.stream, float(process.arguments[0]))
    return ""


def wait(process: Process) -> str:
    """This shell runs a job to its end even after `&`, so none is left to wait for."""
    return ""
