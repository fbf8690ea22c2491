"""Finds the print that a scan shows, and how it lies there, from pixels alone.

Patches around the corners of the ink (ORB features) stay alike when a page is turned, scaled or filled in.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from workers.imaging.pixels import Grey, shrink
from workers.opencv import cv2

_SEARCH_PIXELS = 6e5
_FEATURES = 700
# FLANN's LSH. Patches of print are much alike, so with short keys a search would meet most of them.
_HASHING = {"algorithm": 6, "table_number": 6, "key_size": 24, "multi_probe_level": 0}
_ALIKE = 45  # differing bits, of 256
_FEWEST_MATCHES = 25
_MOST_TRIED, _NEARLY_BEST = 3, 0.5
_NEAR = 2.5  # pixels of the small picture
_MOST_STRETCH = 1.12  # of one side against the other


class Features(NamedTuple):
    points: NDArray[np.float32]  # in the picture's own pixels
    descriptors: NDArray[np.uint8]
    step: float  # the picture's pixels to one of the small picture


class Placement(NamedTuple):
    picture: int  # its index
    matrix: NDArray[np.float64]  # 3 x 3, from its pixels to the scan's
    matches: int


class PictureIndex:
    """A scan is laid only on the few pictures whose patches it has, so hundreds of others cost little."""

    def __init__(self, pictures: Iterable[Grey]) -> None:
        self._orb = cv2.ORB.create(_FEATURES, scaleFactor=1.2, nlevels=4, edgeThreshold=19)
        self._features = list(map(self._describe, pictures))
        sizes = [len(each.points) for each in self._features]
        self._owners = np.repeat(np.arange(len(sizes)), sizes)
        if len(self._owners) >= _FEWEST_MATCHES:
            cv2.setRNGSeed(0)  # every worker must find the same
            self._descriptors = np.concatenate([each.descriptors for each in self._features])
            self._hashes = cv2.flann.Index(self._descriptors, _HASHING)  # type: ignore[arg-type]

    def find(self, image: Grey) -> Placement | None:
        if len(self._owners) < _FEWEST_MATCHES:
            return None
        seen = self._describe(image)
        if len(seen.points) < _FEWEST_MATCHES:
            return None
        nearest, distances = self._hashes.knnSearch(seen.descriptors, 2, params={})
        alike = nearest[(nearest >= 0) & (distances < _ALIKE)].astype(np.intp)
        votes = np.bincount(self._owners[alike], minlength=1)
        likely = (at for at in np.argsort(-votes)[:_MOST_TRIED] if votes[at] > _NEARLY_BEST * votes.max())
        placed = filter(None, (self._place(int(at), seen) for at in likely))
        return max(placed, key=lambda each: each.matches, default=None)

    def _describe(self, image: Grey) -> Features:
        step = math.sqrt(image.size / _SEARCH_PIXELS)
        small = shrink(image, image.shape[1] / step, image.shape[0] / step)
        corners, descriptors = self._orb.detectAndCompute(small, None)
        points = (np.array([each.pt for each in corners], np.float32).reshape(-1, 2) + 0.5) * step
        return Features(
            points,
            np.zeros((0, 32), np.uint8) if descriptors is None else np.asarray(descriptors, np.uint8),
            step,
        )

    def _place(self, picture: int, seen: Features) -> Placement | None:
        own = self._features[picture]
        matches = cv2.BFMatcher(cv2.NORM_HAMMING, crossCheck=True).match(own.descriptors, seen.descriptors)
        pairs = np.array([(each.queryIdx, each.trainIdx) for each in matches if each.distance < 1.3 * _ALIKE])
        if len(pairs) < _FEWEST_MATCHES:
            return None
        matrix, agree = cv2.estimateAffine2D(
            own.points[pairs[:, 0]], seen.points[pairs[:, 1]], ransacReprojThreshold=_NEAR * seen.step
        )
        if matrix is None or agree.sum() < _FEWEST_MATCHES or np.linalg.det(matrix[:, :2]) <= 0:
            return None
        if np.linalg.cond(matrix[:, :2]) > _MOST_STRETCH:
            return None
        return Placement(picture, np.vstack([matrix, (0, 0, 1)]), int(agree.sum()))
