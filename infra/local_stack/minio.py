"""MinIO, as the artifact store."""

from typing import Any

from pydantic import SecretStr

from infra.local_stack.endpoints import LOOPBACK
from infra.local_stack.programs import Package
from infra.local_stack.service import Service, http_get


class Minio(Service):
    name = "minio"
    program = "minio"
    address_setting = "s3_url"
    port_names = ("minio",)

    @property
    def package(self) -> Package:
        return Package("minio-server", "2025", self.settings.cache_folder)

    def arguments(self) -> list[str]:
        # MinIO reads braces and dots in a path as a pattern, so the home's own path is kept out.
        return ["server", "--quiet", f"--address={self._address}", "data"]

    def environment(self) -> dict[str, str]:
        return super().environment() | {
            "MINIO_ROOT_USER": self.endpoints.s3_access_key,
            "MINIO_ROOT_PASSWORD": self.endpoints.s3_secret_key,
            "MINIO_UPDATE": "off",
            "MINIO_BROWSER": "off",
            "MINIO_CALLHOME_ENABLE": "off",
        }

    def is_ready(self) -> bool:
        return http_get(self.endpoints.ports["minio"], "/minio/health/cluster") is not None

    def addresses(self) -> dict[str, Any]:
        return {
            "s3_url": f"http://{self._address}",
            "s3_access_key": self.endpoints.s3_access_key,
            "s3_secret_key": SecretStr(self.endpoints.s3_secret_key),
            "s3_region": None,
        }

    @property
    def _address(self) -> str:
        return f"{LOOPBACK}:{self.endpoints.ports['minio']}"
