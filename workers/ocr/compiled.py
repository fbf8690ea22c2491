"""Compiles OpenVINO models, and keeps the results in the user's cache folder for the next start."""

import hashlib
import json
import os
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

import numpy as np
import platformdirs

from workers.ocr.openvino_graphs import core, openvino

_CHECKSUM_BYTES = 4


def compile_once(name: str, source: str, build: Callable[[], Any], settings: Mapping[str, object]) -> Any:
    """Return the compiled model that `build` makes of the published network at `source`.

    There is one file for each name. It is replaced if it is damaged, or if anything that it depends on has
    changed. A folder that cannot be written costs only the time.
    """
    processor = [core().get_property("CPU", key) for key in ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES")]
    depends_on = [
        digest_of(source),
        _own_files(),
        openvino.get_version(),
        processor,
        _flags(),
        dict(settings),
    ]
    key = hashlib.sha256(json.dumps(depends_on).encode()).digest()
    file = platformdirs.user_cache_path("formtree") / f"{name}.blob"
    with suppress(OSError, RuntimeError):
        stored = file.read_bytes()
        blob = stored[len(key) + _CHECKSUM_BYTES :]
        if stored.startswith(key + _checksum(blob)):
            return core().import_model(BytesIO(blob), "CPU", dict(settings))
    compiled = core().compile_model(build(), "CPU", dict(settings))
    _store(file, key, compiled.export_model().getvalue())
    return compiled


@cache
def digest_of(path: str) -> str:
    return hashlib.sha256(Path(path).read_bytes()).hexdigest()


@cache
def _own_files() -> list[str]:
    """Return digests of the code and the weights that rewrite the published networks."""
    return [digest_of(str(file)) for file in sorted(Path(__file__).parent.glob("*.*"))]


def _flags() -> list[str]:
    """Return the processor's instruction sets. Virtual machines give different processors one name."""
    config: Any = np.show_config("dicts")
    return list(config["SIMD Extensions"].get("found", ()))


def _checksum(blob: bytes) -> bytes:
    return zlib.crc32(blob).to_bytes(_CHECKSUM_BYTES)


def _store(file: Path, key: bytes, blob: bytes) -> None:
    partial = file.with_suffix(f".{os.getpid()}")
    with suppress(OSError):
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            partial.write_bytes(key + _checksum(blob) + blob)
            partial.replace(file)
        finally:
            partial.unlink(missing_ok=True)
