"""Keeps the matrices that OpenVINO is given out of memory.

A compiled model computes with a rearranged copy of each matrix, but holds on to the original as well.
"""

import mmap
import tempfile

import numpy as np
from numpy.typing import NDArray

from formtree.errors import SetupError


class MappedWeights:
    """Arrays in temporary files that have no name, and that go when their process ends."""

    def __init__(self) -> None:
        self._mappings: list[mmap.mmap] = []

    def keep(self, values: NDArray[np.generic]) -> NDArray[np.generic]:
        """Return the same values, mapped from a file."""
        try:
            with tempfile.TemporaryFile() as file:
                file.write(values.tobytes())
                file.flush()
                self._mappings.append(mmap.mmap(file.fileno(), 0))
        except OSError as error:
            raise SetupError(
                f"The model cannot write to the temporary folder: {error.strerror}. "
                "Free some space, or set TMPDIR."
            ) from error
        return np.frombuffer(self._mappings[-1], values.dtype).reshape(values.shape)

    def unload(self) -> None:
        """Free their memory. Whatever is needed again is read from the files."""
        for mapping in self._mappings:
            mapping.madvise(mmap.MADV_DONTNEED)
