"""Requests to the REST API."""

import ssl
from pathlib import Path
from typing import Any
from urllib.parse import quote

import httpx

from fairy_client.errors import RequestError, ServerError
from fairy_client.records import Json

__tracebackhide__ = True

REQUEST_SECONDS = 60


class Connection:
    def __init__(self, url: str, token: str, tls_ca: str = "") -> None:
        try:
            address = httpx.URL(url)
        except httpx.InvalidURL:
            address = httpx.URL()
        is_plain = address.host and not (address.userinfo or address.query or address.fragment)  # links repeat it
        if address.scheme not in ("http", "https") or not is_plain:
            raise ServerError("FAIRY_URL should read http(s)://HOST:PORT, with no password or token in it.")
        if not (token.isascii() and token.isprintable()) or token != token.strip():
            raise ServerError("FAIRY_API_TOKEN should be printable ASCII, with no space around it.")
        self.url = url
        is_local = address.host in ("localhost", "::1") or address.host.startswith("127.")  # no proxy can reach it
        headers = {"Authorization": f"Bearer {token}"}
        verify = _trusting(tls_ca) if tls_ca else True
        self._http = httpx.Client(
            base_url=url, headers=headers, timeout=REQUEST_SECONDS, trust_env=not is_local, verify=verify
        )

    def close(self) -> None:
        self._http.close()

    def send(self, method: str, *route: str, **options: Any) -> httpx.Response:
        try:
            response = self._http.request(method, "/api/" + "/".join(quote(part, "") for part in route), **options)
        except httpx.TransportError as error:
            untrusted = "CERTIFICATE_VERIFY_FAILED" in str(error)
            advice = "check FAIRY_TLS_CA and FAIRY_URL" if untrusted else "start `fairy up`, or check FAIRY_URL"
            raise ServerError(f"Fairy cannot be reached at {self.url} ({error}): {advice}.") from None
        if response.is_success:
            return response
        if not response.headers.get("content-type", "").startswith("application/problem+json"):
            raise ServerError(f"{self.url} answered {response.status_code}, and not as Fairy does: check FAIRY_URL.")
        detail = response.json()["detail"]
        raise ServerError(detail) if response.is_server_error else RequestError(detail, response.status_code)

    def json(self, method: str, *route: str, **options: Any) -> Json:
        response = self.send(method, *route, **options)
        try:
            return dict(response.json())
        except (ValueError, TypeError):
            raise ServerError(f"{self.url} does not answer as Fairy does: check FAIRY_URL.") from None

    def items(self, *route: str) -> list[Json]:
        """Of every page."""
        pages = [self.json("GET", *route)]
        while cursor := pages[-1]["next"]:
            pages.append(self.json("GET", *route, params={"cursor": cursor}))
        return [item for page in pages for item in page["items"]]


def _trusting(authority: str) -> ssl.SSLContext:
    """Beside the public authorities."""
    context = httpx.create_ssl_context()
    try:
        context.load_verify_locations(Path(authority).expanduser())
    except OSError as error:
        raise ServerError(f"FAIRY_TLS_CA: {authority} cannot be read as a certificate: {error.strerror}.") from None
    return context
