"""Reports failures to the operator's webhook."""

import http.client
import json
import logging
import socket
import urllib.error
import urllib.request
from collections.abc import Mapping

from formtree.errors import TransientError
from formtree.retries import retrying
from formtree.settings import Settings

log = logging.getLogger("formtree")

_TIMEOUT_SECONDS = 10


def report_failure(settings: Settings, event: str, text: str, details: Mapping[str, object]) -> None:
    """Post the failure to the webhook, if one is set. It never raises, nor logs the URL, a secret."""
    if settings.webhook_url is None:
        return
    body = {"event": event, "text": f"formtree: {text}", "host": socket.gethostname(), **details}
    try:
        retrying(min(settings.retry_seconds, _TIMEOUT_SECONDS))(
            post_json, settings.webhook_url.get_secret_value(), json.dumps(body).encode()
        )
    except TransientError as error:
        log.error("%s", error)


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *_: object, **__: object) -> None:
        return None


def post_json(url: str, body: bytes, headers: Mapping[str, str] | None = None) -> None:
    """Raise `TransientError` unless the call is accepted. A redirect would drop the body, so it is not."""
    try:
        request = urllib.request.Request(url, body, {"Content-Type": "application/json", **(headers or {})})
        urllib.request.build_opener(_NoRedirects).open(request, timeout=_TIMEOUT_SECONDS).close()
    except urllib.error.HTTPError as error:
        raise TransientError(f"The webhook answered with status {error.code}.") from None
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise TransientError(f"The webhook could not be called ({type(error).__name__}).") from None
