"""Degrades a clean image as scanners, faxes and phones do. Nothing moves."""

import numpy as np

from model_training.generated.seeded_random import SeededRandom
from workers.imaging.pixels import WHITE, Grey, resize
from workers.opencv import cv2


def degrade(image: Grey, rng: SeededRandom) -> Grey:
    height, width = image.shape
    noise = np.random.default_rng(rng.getrandbits(32))
    levels: Grey = image.astype(np.float32)
    if rng.chance(0.75):
        levels = cv2.GaussianBlur(levels, (0, 0), rng.uniform(0.3, 1.1))
    if rng.chance(0.3):
        coarseness = rng.uniform(0.45, 1)
        levels = resize(levels, width * rng.pick(coarseness, 1), height * coarseness)
    if rng.chance(0.6):
        levels = levels + rng.uniform(1, 12) * noise.standard_normal(levels.shape, np.float32)
    if rng.chance(0.2):  # one bit a pixel
        levels = WHITE * (levels > rng.uniform(0.65, 0.88) * np.median(levels)).astype(np.float32)
        levels[noise.random(levels.shape) < rng.pick(0, 0, 0.002)] = 0
    elif rng.chance(0.55):  # faded ink, on unevenly lit paper
        ink, paper = rng.uniform(0, 0.45), rng.uniform(0.6, 1)
        light = resize(noise.uniform(0.85 * paper, paper, (3, 3)).astype(np.float32), *levels.shape[::-1])
        levels = light * (ink * WHITE + (1 - ink) * levels)
    degraded: Grey = resize(levels, width, height).clip(0, WHITE).astype(np.uint8)
    if rng.chance(0.4):
        _, compressed = cv2.imencode(".jpg", degraded, [cv2.IMWRITE_JPEG_QUALITY, rng.randint(25, 85)])
        return np.asarray(cv2.imdecode(compressed, cv2.IMREAD_GRAYSCALE))
    return degraded
