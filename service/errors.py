"""Every refusal has one shape: `{"error": {"code", "message", ...}}`."""

from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from sqlalchemy import exc
from starlette.exceptions import HTTPException

DATABASE_DOWN = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError)
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}, 503: {"Retry-After": "1"}}
_CODES = {404: "not_found", 405: "wrong_method"}


class Refused(Exception):
    """Raise it in any route. `code` is for programs, `message` for people, and `more` joins them."""

    def __init__(self, status: int, code: str, message: str, **more: Any) -> None:
        super().__init__(message)
        self.status, self.error = status, {"code": code, "message": message, **more}

    def response(self) -> JSONResponse:
        return JSONResponse({"error": self.error}, self.status, _HEADERS.get(self.status))


def not_found(thing: str) -> Refused:
    """Also for what exists but is none of the caller's business."""
    return Refused(404, "not_found", f"There is no such {thing}.")


def refusal_of(error: Exception) -> Refused:
    match error:
        case Refused():
            return error
        case RequestValidationError():  # the values are left out, since one may be a secret
            faults = (
                f"{'.'.join(map(str, each['loc']))[:200]}: {each['msg']}" for each in error.errors()[:5]
            )
            return Refused(422, "invalid", "; ".join(faults).encode(errors="replace").decode())
        case HTTPException():
            return Refused(error.status_code, _CODES.get(error.status_code, "invalid"), f"{error.detail}.")
    if isinstance(error, DATABASE_DOWN):
        return Refused(503, "unavailable", "The service cannot use its database just now. Try again.")
    return Refused(500, "failed", "The service failed. Its log says why.")


def answer_errors(app: FastAPI) -> None:
    async def answer(request: Request, error: Exception) -> JSONResponse:
        return refusal_of(error).response()

    for kind in (Refused, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, answer)
