"""Traces. Until `start_tracing` is called the SDK is not loaded, and nothing here does any work."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache
from urllib.parse import urlsplit

from opentelemetry import context, trace
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

from models.errors import InputError

_TRACES_PATH = "/v1/traces"
_tracer = trace.get_tracer("fairy")
_w3c = TraceContextTextMapPropagator()


@cache
def start_tracing(endpoint: str) -> None:
    """Export this process's spans from now on. The last of them are sent when it exits."""
    from infra.telemetry_export import exporting_provider

    try:
        address = urlsplit(endpoint)
        usable = address.scheme in ("http", "https") and address.hostname and address.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise InputError("FAIRY_OTLP_ENDPOINT should read http(s)://HOST:PORT, the address of an OTLP/HTTP collector.")
    trace.set_tracer_provider(exporting_provider(endpoint.rstrip("/").removesuffix(_TRACES_PATH) + _TRACES_PATH))


def span(name: str, attributes: dict[str, str | int] | None = None) -> AbstractContextManager[trace.Span]:
    """A part of the trace under way. Background work, which belongs to none, starts none."""
    if not trace.get_current_span().is_recording():
        return nullcontext(trace.INVALID_SPAN)
    return _tracer.start_as_current_span(name, attributes=attributes)


def trace_id() -> str | None:
    current = trace.get_current_span().get_span_context()
    return trace.format_trace_id(current.trace_id) if current.is_valid else None


def traceparent() -> str | None:
    """The span under way, in the W3C form in which it can be stored."""
    carrier: dict[str, str] = {}
    _w3c.inject(carrier)
    return carrier.get("traceparent")


@contextmanager
def continuing(parent: str | None) -> Iterator[None]:
    """Leave the trace under way for a stored one; with none, for a new one."""
    token = context.attach(_w3c.extract({"traceparent": parent} if parent else {}, context.Context()))
    try:
        yield
    finally:
        context.detach(token)
