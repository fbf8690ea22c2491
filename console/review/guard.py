"""Decides which requests the review server accepts. It sets no cookie that another site could use."""

import ipaddress
import secrets
from collections.abc import Awaitable, Callable
from urllib.parse import urlsplit

from fastapi import Request, Response
from fastapi.responses import JSONResponse

# Another site's page can send this only after a CORS preflight, which is never granted.
REQUEST_HEADER = "x-formtree-review"
_LARGEST_BODY = 200_000
_RESPONSE_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src 'self' blob:; frame-ancestors 'none'; base-uri 'none'; form-action 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


class Guard:
    """HTTP middleware that checks each request's origin and token, and adds security headers."""

    def __init__(self, token: str | None) -> None:
        self._token = token

    async def __call__(self, request: Request, proceed: Callable[[Request], Awaitable[Response]]) -> Response:
        response = self._refusal(request) or await proceed(request)
        response.headers.update(_RESPONSE_HEADERS)
        return response

    def _refusal(self, request: Request) -> Response | None:
        headers = request.headers
        # This stops DNS rebinding: a site whose name resolves to 127.0.0.1 still sends that name as the host.
        if self._token is None and not is_loopback(_host_name(headers.get("host", ""))):
            return refusal(403, "Without a token, this page answers only as localhost or 127.0.0.1.")
        if not request.scope["path"].startswith("/api/"):
            return None
        if REQUEST_HEADER not in headers or headers.get("sec-fetch-site", "same-origin") != "same-origin":
            return refusal(403, "Requests from other sites are refused.")
        sent = headers.get("authorization", "").encode()
        if self._token and not secrets.compare_digest(sent, f"Bearer {self._token}".encode()):
            return refusal(401, "The token is missing or wrong.")
        if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > _LARGEST_BODY:
            return refusal(413, f"A request must state its length, of at most {_LARGEST_BODY:,} bytes.")
        return None


def refusal(status: int, message: str) -> Response:
    return JSONResponse({"detail": message}, status)


def _host_name(header: str) -> str:
    try:
        return urlsplit(f"//{header}").hostname or ""
    except ValueError:
        return ""
