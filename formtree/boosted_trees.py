"""Runs boosted trees that LightGBM has trained, through its C interface.

Its Python package imports pandas and PyArrow, which would take about 60 MB in each worker.
"""

import ctypes
import weakref
from enum import IntEnum
from functools import cache
from importlib.metadata import files

import numpy as np
from numpy.typing import ArrayLike, NDArray

_FLOAT64, _ROW_MAJOR, _FIRST_TREE, _ALL_TREES = 1, 1, 0, -1


class Output(IntEnum):
    """What the trees give for a row. The numbers are LightGBM's."""

    PROBABILITY = 0  # one for each class, or only one if there are two classes
    SCORE = 1
    CONTRIBUTIONS = 3  # of each feature to the score, and then the mean score


class BoostedTrees:
    def __init__(self, text: str) -> None:
        """Load trees from LightGBM's text format."""
        self.text = text
        self._handle = ctypes.c_void_p()
        _call(
            "BoosterLoadModelFromString",
            text.encode(),
            ctypes.byref(ctypes.c_int()),
            ctypes.byref(self._handle),
        )
        # At exit, another thread may still be predicting.
        weakref.finalize(self, _call, "BoosterFree", self._handle).atexit = False
        self.features = text.partition("\nfeature_names=")[2].partition("\n")[0].split()

    def __reduce__(self) -> tuple[type["BoostedTrees"], tuple[str]]:
        return BoostedTrees, (self.text,)

    def predict(self, rows: ArrayLike, output: Output = Output.PROBABILITY) -> NDArray[np.float64]:
        """Return a row of outputs for each row of features. There must be at least one row."""
        matrix, count = np.ascontiguousarray(rows, np.float64), ctypes.c_int64()
        height, width = matrix.shape
        wanted = (output.value, _FIRST_TREE, _ALL_TREES)
        _call("BoosterCalcNumPredict", self._handle, height, *wanted, ctypes.byref(count))
        results = np.empty(count.value)
        given = (matrix.ctypes, _FLOAT64, height, width, _ROW_MAJOR)
        _call(
            "BoosterPredictForMat",
            self._handle,
            *given,
            *wanted,
            b"num_threads=1",
            ctypes.byref(count),
            results.ctypes,
        )
        return results.reshape(height, -1)


def _call(function: str, *arguments: object) -> None:
    if getattr(_library(), f"LGBM_{function}")(*arguments):
        raise ValueError(f"LightGBM failed: {_library().LGBM_GetLastError().decode()}")


@cache
def _library() -> ctypes.CDLL:
    file = next(
        each for each in files("lightgbm") or () if each.stem == "lib_lightgbm" and each.suffix != ".lib"
    )
    library = ctypes.CDLL(str(file.locate()))
    library.LGBM_GetLastError.restype = ctypes.c_char_p
    return library
