"""JSON text for results."""

import datetime
import json
from decimal import Decimal
from typing import Any


def to_json(value: Any) -> str:
    """Return the value as JSON. A decimal becomes a string, which keeps it exact."""

    def as_text(other: Any) -> str:
        if isinstance(other, datetime.date):
            return other.isoformat()
        return format(other, "f") if isinstance(other, Decimal) else str(other)

    return json.dumps(value, default=as_text, ensure_ascii=False)
