"""What an e-mail says about itself."""

import datetime
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Mail:
    sender: str | None  # the address
    sender_name: str | None
    recipients: str | None
    subject: str | None
    sent_at: datetime.datetime | None
