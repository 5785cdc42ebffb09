"""Routes whose bodies may be large."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import BaseModel

from api.rest.bodies import parse_body


class _Parsed(Request):
    """FastAPI takes a model that is already validated as it is."""

    parsed: BaseModel

    async def json(self) -> BaseModel:
        return self.parsed


class LargeBodyRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()
        model: Any = self.body_field and self.body_field.field_info.annotation

        async def parse_and_handle(request: Request) -> Response:
            request = _Parsed(request.scope, request.receive)
            if model and (body := await request.body()):
                request.parsed = await parse_body(body, model)
            return await handle(request)

        return parse_and_handle
