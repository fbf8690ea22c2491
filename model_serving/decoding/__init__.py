"""Decodes the heads' scores into a structure that is valid whatever the scores are."""

import numpy as np
from numpy.typing import NDArray
from torch import Tensor

Floats = NDArray[np.float64]


def to_array(values: Tensor) -> Floats:
    return values.detach().cpu().double().numpy()
