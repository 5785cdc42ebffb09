"""The embedded services of one home, started and stopped together."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Self

from filelock import FileLock, Timeout

from infra.local_stack.child import ChildProcess
from infra.local_stack.endpoints import Endpoints
from infra.local_stack.minio import Minio
from infra.local_stack.postgres import Postgres
from infra.local_stack.programs import provision
from infra.local_stack.service import Service, stack_folder
from infra.local_stack.temporal import Temporal
from infra.settings import Settings
from models.errors import InputError, ServiceError

# PostgreSQL comes last, so that the others are starting while its first start makes the cluster.
_SERVICES: tuple[type[Service], ...] = (Temporal, Minio, Postgres)
_ENDPOINTS = "endpoints.json"


class StackAlreadyRunning(ServiceError):
    """Another Fairy holds this home."""


class LocalStack:
    """Runs each service whose address the settings do not give. Inside the `with`, `settings` has every address."""

    def __init__(self, settings: Settings, start: bool = True, kinds: Sequence[type[Service]] = _SERVICES) -> None:
        """Without `start`, entering only takes the home and chooses the addresses, and the caller calls `start`."""
        self.settings = settings
        self._start_at_once = start
        self._given = settings
        self._kinds = kinds
        self._folder = stack_folder(settings)
        self._lock = FileLock(self._folder / "lock", blocking=False, thread_local=False)
        self._services: list[Service] = []
        self._children: list[ChildProcess] = []

    @property
    def pids(self) -> dict[str, int]:
        """By service: temporal, minio, postgres. One that is being restarted is absent."""
        return {child.name: pid for child in self._children if (pid := child.pid)}

    def __enter__(self) -> Self:
        try:
            with _as_service_errors():
                self._take_home()
                self._reserve()
            if self._start_at_once:
                self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        try:
            ChildProcess.stop_all(self._children)
        finally:
            self._children = []
            self._lock.release()

    def start(self) -> None:
        """Returns once every service answers."""
        with _as_service_errors():
            self._children = [service.child() for service in self._services]
            for child in self._children:
                child.start()
            for service, child in zip(self._services, self._children, strict=True):
                child.wait_until(service.is_ready)

    def _take_home(self) -> None:
        self._given.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._folder.mkdir(mode=0o700, exist_ok=True)
        try:
            self._lock.acquire()
        except Timeout:
            raise StackAlreadyRunning(
                f"Fairy is already running on {self._given.home}: use that one, stop it, or set another FAIRY_HOME."
            ) from None

    def _reserve(self) -> None:
        endpoints_file = self._folder / _ENDPOINTS
        endpoints = Endpoints.load(endpoints_file)
        for kind in _SERVICES:
            kind(self._given, endpoints).clear_leftovers()
        self._services = services = _embedded(self._given, endpoints, self._kinds)
        provision(service.package for service in services)

        for service in services:
            for name in service.port_names:
                endpoints.claim_port(name)
        endpoints.save(endpoints_file)

        self.settings = _with_addresses(self._given, services)


@contextmanager
def record_stores(settings: Settings) -> Iterator[Settings]:
    """With the addresses of PostgreSQL and the artifact store: the running Fairy's, or else started for the while."""
    kinds = (Minio, Postgres)
    with ExitStack() as running:
        try:
            if _embedded(settings, Endpoints(), kinds):
                settings = running.enter_context(LocalStack(settings, kinds=kinds)).settings
        except StackAlreadyRunning:
            endpoints = Endpoints.load(stack_folder(settings) / _ENDPOINTS)
            settings = _with_addresses(settings, _embedded(settings, endpoints, kinds))
        yield settings


def refuse_unused_home(settings: Settings) -> None:
    if not (settings.postgres_url or Postgres(settings, Endpoints()).folder.exists()):
        raise InputError(f"Fairy has not run on {settings.home}: set FAIRY_HOME, or the services' FAIRY_* addresses.")


def is_provisioned(settings: Settings) -> bool:
    """Whether the stack can start without downloading anything."""
    return all(service.package.installed for service in _embedded(settings, Endpoints()))


def _embedded(settings: Settings, endpoints: Endpoints, kinds: Sequence[type[Service]] = _SERVICES) -> list[Service]:
    return [kind(settings, endpoints) for kind in kinds if not getattr(settings, kind.address_setting)]


def _with_addresses(settings: Settings, services: list[Service]) -> Settings:
    return settings.model_copy(update={name: value for each in services for name, value in each.addresses().items()})


@contextmanager
def _as_service_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ServiceError(f"The services cannot be started: {error}. Set FAIRY_HOME elsewhere.") from None
