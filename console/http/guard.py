"""The rules for who may call one of our servers. They set no cookie that another site could use."""

import ipaddress
import secrets
from urllib.parse import urlsplit

from fastapi import Request, Response
from fastapi.responses import JSONResponse


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def refusal(status: int, message: str) -> Response:
    return JSONResponse({"detail": message}, status)


def check_host(request: Request, token: str | None) -> Response | None:
    """This stops DNS rebinding: a site whose name resolves to 127.0.0.1 still sends that name as the host."""
    if token is None and not is_loopback(_host_name(request.headers.get("host", ""))):
        return refusal(403, "Without a token, this server answers only as localhost or 127.0.0.1.")
    return None


def check_token(request: Request, token: str | None) -> Response | None:
    sent = request.headers.get("authorization", "").encode()
    if token and not secrets.compare_digest(sent, f"Bearer {token}".encode()):
        return refusal(401, "The token is missing or wrong.")
    return None


def _host_name(header: str) -> str:
    try:
        return urlsplit(f"//{header}").hostname or ""
    except ValueError:
        return ""
