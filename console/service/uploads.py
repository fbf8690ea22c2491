"""Takes the file out of a request, within the limit on its size."""

import shutil
from pathlib import Path

from fastapi import HTTPException, Request
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import UploadFile
from starlette.types import Message

_FORM_BYTES = 2**14  # around the file


async def save_upload(request: Request, target: Path, megabytes: int) -> None:
    """Write the multipart field `file` to `target`. Raises `HTTPException`."""
    too_large = HTTPException(
        413, f"The file is larger than {megabytes:,} MB (the setting limits.file_megabytes)."
    )
    most, received = megabytes * 2**20, 0
    stated = request.headers.get("content-length", "")
    if stated.isdecimal() and int(stated) > most + _FORM_BYTES:
        raise too_large

    async def receive() -> Message:
        nonlocal received
        message = await request.receive()
        received += len(message.get("body", b""))
        if received > most + _FORM_BYTES:
            raise too_large
        return message

    try:
        async with Request(request.scope, receive).form(max_files=1, max_fields=10) as form:
            file = form.get("file")
            if not isinstance(file, UploadFile):
                raise HTTPException(422, "Send the file as multipart/form-data, in a field named file.")
            if (file.size or 0) > most:
                raise too_large
            with target.open("wb") as copy:
                await run_in_threadpool(shutil.copyfileobj, file.file, copy)
    except ValueError:
        raise HTTPException(400, "The request is not valid multipart/form-data.") from None
