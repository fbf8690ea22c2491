"""JSON text for results."""

import datetime
import json
import re
from decimal import Decimal
from typing import Any

# JSON allows these unescaped. But they can drive a terminal, end a line or turn the direction of the text.
_UNSAFE = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def to_json(value: Any) -> str:
    """Return the value as JSON. A decimal becomes a string, which keeps it exact."""

    def as_text(other: Any) -> str:
        if isinstance(other, datetime.date):
            return other.isoformat()
        return format(other, "f") if isinstance(other, Decimal) else str(other)

    text = json.dumps(value, default=as_text, ensure_ascii=False)
    return _UNSAFE.sub(lambda character: f"\\u{ord(character[0]):04x}", text)
