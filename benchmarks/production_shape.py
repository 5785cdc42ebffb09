"""The deployment of docs/deployment.md on loopback, from the files that `fairy credentials` writes.

PostgreSQL and SeaweedFS run with their shipped configuration. Temporal does not: conda-forge has only its dev server,
which knows neither PostgreSQL nor TLS, so nginx stands in front of it and asks for the client's certificate.
"""

import asyncio
import logging
import os
import shlex
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

import httpx
import yaml

from benchmarks.rack import Rack
from infra.backend import open_backend
from infra.credentials.configuration import INSTALLED
from infra.credentials.deployment import PORTS
from infra.local_stack import ChildProcess, LocalStack
from infra.local_stack.account import popen_arguments, unprivileged_account
from infra.local_stack.endpoints import Endpoints
from infra.local_stack.postgres import Postgres
from infra.local_stack.programs import Package, provision
from infra.settings import Settings, load_settings
from infra.tls import client_context
from infra.virtual_phone.phone import VirtualPhone
from infra.virtual_phone.server import AdbServer

ROOT = Path(__file__).parents[1]
FAIRY = [sys.executable, "-m", "api.cli.main"]
WORKERS = ("east", "west")

_SEAWEED_PORTS = ("master.port", "volume.port", "filer.port")
_TEMPORAL_FRONT = """
    user root; daemon off; master_process off; pid nginx.pid; error_log stderr warn;
    events {{}}
    http {{
        access_log off;
        client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp; scgi_temp_path tmp; uwsgi_temp_path tmp;
        upstream temporal {{ server {behind}; keepalive 64; }}
        server {{
            listen 127.0.0.1:{FRONTEND_GRPC_PORT} ssl;
            http2 on;
            ssl_certificate {TEMPORAL_TLS_FRONTEND_CERT};
            ssl_certificate_key {TEMPORAL_TLS_FRONTEND_KEY};
            ssl_client_certificate {TEMPORAL_TLS_CLIENT1_CA_CERT};
            ssl_verify_client on;
            client_max_body_size 0;
            keepalive_requests 100000000;
            location / {{ grpc_pass grpc://temporal; grpc_read_timeout 5m; }}
        }}
    }}
"""


@dataclass
class Services:
    folder: Path
    ports: dict[str, int]
    temporal: LocalStack
    children: list[ChildProcess]

    @property
    def credentials(self) -> Path:
        return self.folder / "credentials"

    @property
    def pids(self) -> dict[str, int]:
        return self.temporal.pids | {child.name: pid for child in self.children if (pid := child.pid)}

    def environment(self, host: str, **settings: object) -> dict[str, str]:
        """Of `server` or of a worker: a home of its own, and no setting but its credentials and those given."""
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(("FAIRY_", "TEMPORAL_"))}
        own = {
            "home": self.folder / host,
            "cache": self.temporal.settings.cache_folder,
            "credentials": self.credentials / (host if host == "server" else f"workers/{host}"),
        }
        return inherited | {f"FAIRY_{name.upper()}": str(value) for name, value in (own | settings).items()}

    def settings(self, host: str, **settings: object) -> Settings:
        with patch.dict(os.environ, self.environment(host, **settings), clear=True):
            return load_settings()


@contextmanager
def running_services() -> Iterator[Services]:
    with ExitStack() as running:
        folder = Path(running.enter_context(tempfile.TemporaryDirectory(prefix="fairy-production-")))
        folder.chmod(0o711)  # PostgreSQL may have an account of its own
        endpoints = Endpoints()  # whose ports are below those that the system gives to outgoing connections
        for name in (*PORTS, *_SEAWEED_PORTS, *(f"{name}.grpc" for name in (*_SEAWEED_PORTS, "s3.port"))):
            endpoints.claim_port(name)
        ports = endpoints.ports
        init = ["credentials", "init", str(folder / "credentials"), "--server=127.0.0.1"]
        init += [*(f"--worker={name}" for name in WORKERS), *(f"--port={name}={ports[name]}" for name in PORTS)]
        subprocess.run([*FAIRY, *init], cwd=ROOT, check=True, stdout=subprocess.DEVNULL)

        settings = Settings(home=folder / "temporal-home", postgres_url="given", s3_url="given")
        postgres = Postgres(settings, endpoints).package
        seaweed, nginx = (
            Package("seaweedfs", "4.18", settings.cache_folder),
            Package("nginx", "1", settings.cache_folder),
        )
        provision([postgres, seaweed, nginx])
        children = [_s3(folder, seaweed, ports), _postgres(folder, postgres)]
        running.callback(ChildProcess.stop_all, children)
        for child in children:
            child.start()
        temporal = running.enter_context(LocalStack(settings))
        children.append(_temporal_front(folder, nginx, str(temporal.settings.temporal_address)))
        children[-1].start()
        for child, name in zip(children, ("s3", "postgres", "temporal"), strict=True):
            child.wait_until(lambda port=ports[name]: is_listening(port))
        yield Services(folder, ports, temporal, children)


@asynccontextmanager
async def running_fairy(services: Services, phones: Sequence[VirtualPhone], **settings: object) -> AsyncIterator[Rack]:
    """`fairy serve` and two workers, which share the phones in turn."""
    logging.getLogger("asyncpg").setLevel(logging.ERROR)  # it logs a traceback for each try while PostgreSQL is down
    async with AsyncExitStack() as running:
        own = services.settings("server")
        backend = await running.enter_async_context(open_backend(own))
        commands = {"server": ["serve"]}
        for number, name in enumerate(WORKERS):
            adb = running.enter_context(AdbServer(phones[number :: len(WORKERS)]))
            commands[name] = ["worker", "--adb", adb.address]
        # A virtual phone would encode its video on this host, where a real one does that itself.
        settings = {"record_screen": False} | settings
        children = [
            ChildProcess(name, [*FAIRY, *words], services.folder, env=services.environment(name, **settings), cwd=ROOT)
            for name, words in commands.items()
        ]
        running.callback(ChildProcess.stop_all, children)
        for child in children:
            child.start()
        assert own.url and own.api_token
        headers = {"Authorization": f"Bearer {own.api_token.get_secret_value()}"}
        api = httpx.AsyncClient(
            base_url=own.url, headers=headers, verify=client_context(own), timeout=60, trust_env=False
        )
        rack = Rack(services, backend, children, await running.enter_async_context(api))
        await rack.until(
            "SELECT true FROM device WHERE connection = 'online' HAVING count(*) = $1", len(phones), seconds=300
        )
        await rack.call("GET", "/healthz")
        yield rack


async def stop(rack: Rack, name: str) -> None:
    """As systemd or Compose would. It returns once the process has ended, and the process is then started again."""
    pid = rack.pids[name]
    os.kill(pid, signal.SIGINT if name == "postgres" else signal.SIGTERM)
    await until_ended(rack, name, pid)


async def until_ended(rack: Rack, name: str, pid: int) -> None:
    async with asyncio.timeout(300):
        while rack.pids.get(name) == pid:  # noqa: ASYNC110
            await asyncio.sleep(0.02)


def is_listening(port: int) -> bool:
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=5):
        return True
    return False


def install(folder: Path, name: str) -> Path:
    """A service's folder, under `folder` where the manual has /etc/fairy."""
    installed = shutil.copytree(folder / "credentials" / name, folder / name)
    for file in installed.iterdir():
        file.write_text(file.read_text().replace(INSTALLED, str(folder)))
    return installed


def variables(file: Path) -> dict[str, str]:
    return dict(line.split("=", 1) for line in file.read_text().splitlines() if not line.startswith("#"))


def _compose_command(service: str, folder: Path) -> list[str]:
    command = yaml.safe_load((ROOT / "infra/deploy/compose.yaml").read_text())["services"][service]["command"]
    words = shlex.split(command) if isinstance(command, str) else command
    return [word.replace(INSTALLED, str(folder)) for word in words]


def _postgres(folder: Path, package: Package) -> ChildProcess:
    installed, account = install(folder, "postgres"), unprivileged_account()
    if account:
        account.take(installed)
    data = ["-D", str(installed / "data")]

    def run(program: str, *arguments: str, stdin: str = "") -> None:
        command, options = [package.program(program), *arguments], popen_arguments(account)
        done = subprocess.run(command, input=stdin, text=True, cwd=installed, capture_output=True, **options)
        assert not done.returncode, done.stderr

    run("initdb", *data, "--username=postgres", "--auth=reject", "--encoding=UTF8", "--locale=C.UTF-8", "--no-sync")
    statements = (installed / "databases.sql").read_text()
    run("postgres", "--single", *data, "--exit_on_error=on", "postgres", stdin=statements)
    here = [*data, "--listen_addresses=127.0.0.1", "--unix_socket_directories="]
    command = [package.program("postgres"), *_compose_command("postgres", folder)[1:], *here]
    return ChildProcess("postgres", command, folder, env={}, cwd=installed, account=account, stop_signal=signal.SIGINT)


def _s3(folder: Path, package: Package, ports: Mapping[str, int]) -> ChildProcess:
    installed = install(folder, "s3")
    (data := installed / "data").mkdir()
    environment = variables(installed / "env")
    here = [f"-dir={data}", "-s3.ip.bind=127.0.0.1", f"-s3.port={environment['S3_PORT']}"]
    here += [f"-{name}={port}" for name, port in ports.items() if ".port" in name]
    command = [package.program("weed"), *_compose_command("s3", folder), *here]
    return ChildProcess("s3", command, folder, env=environment, cwd=data, stop_seconds=0)


def _temporal_front(folder: Path, package: Package, behind: str) -> ChildProcess:
    installed = install(folder, "temporal")
    (installed / "nginx.conf").write_text(_TEMPORAL_FRONT.format(behind=behind, **variables(installed / "env")))
    command = [str(package.prefix / "sbin/nginx"), "-e", "stderr", "-p", str(installed), "-c", "nginx.conf"]
    return ChildProcess("temporal-front", command, folder, env={}, cwd=installed)
