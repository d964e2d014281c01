"""Read a small JSON request, or refuse it with one sentence that the widget can show."""

from collections.abc import Mapping
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.types import ExceptionHandler

Body = TypeVar("Body", bound=BaseModel)


def refusal(status: int, sentence: str, headers: Mapping[str, str] | None = None) -> Response:
    return JSONResponse({"error": sentence}, status, headers)


async def _refused(_request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    return refusal(error.status_code, error.detail, error.headers)


async def _left(_request: Request, _error: Exception) -> Response:
    return refusal(400, "The request ended before its body did.")


HANDLERS: Mapping[type[Exception], ExceptionHandler] = {HTTPException: _refused, ClientDisconnect: _left}


async def read_body(request: Request, model: type[Body]) -> Body:
    try:
        return model.model_validate_json(await request.body())
    except ValidationError as error:
        raise _refusal(error.errors()[0]) from None


def _refusal(problem: ErrorDetails) -> HTTPException:
    field, context = ".".join(map(str, problem["loc"])), problem.get("ctx", {})
    match problem["type"]:
        case "value_error":
            return HTTPException(422, str(context["error"]))
        case "string_too_long":
            return HTTPException(413, f"The {field} is too long: keep it within {context['max_length']:,} characters.")
        case "missing" | "string_too_short":
            return HTTPException(422, f"The {field} is missing.")
        case _ if field:
            return HTTPException(422, f"The {field} is not valid. {problem['msg']}.")
        case _:
            return HTTPException(400, "The request must be a JSON object.")
