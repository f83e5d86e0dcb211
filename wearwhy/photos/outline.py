"""Which pixels are the garment: a cut-out where that is plain to see, and otherwise a tidy crop."""

import io
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from wearwhy.photos.encoder import Array, resized

_WORKING_PIXELS, _BINS = 280, 14
_TRUSTED_FROM = 0.9
_CROP_MARGIN = 0.06


class Outline(NamedTuple):
    mask: Array  # from 0 to 1, at the working size
    extent: Array  # a generous mask, which loses no sleeve
    clarity: float  # how far colour alone tells the garment from the floor, along its edge

    @property
    def trusted(self) -> bool:
        return self.clarity >= _TRUSTED_FROM


def working_copy(image: Image.Image) -> Image.Image:
    small = image.convert("RGB")
    small.thumbnail((_WORKING_PIXELS, _WORKING_PIXELS))
    return small


def _blurred(plane: Array, radius: float) -> Array:
    grey = Image.fromarray((np.clip(plane, 0, 1) * 255).astype(np.uint8))
    return np.asarray(grey.filter(ImageFilter.GaussianBlur(radius)), np.float32) / 255


def _odds(share: Array) -> Array:
    share = np.clip(share, 0.002, 0.998)
    return np.asarray(np.log(share / (1 - share)))


def _by_colour(bins: Array, inside: Array, outside: Array) -> Array:
    """For each pixel, the chance that one of its colour is inside."""

    def density(weights: Array) -> Array:
        counts = np.bincount(bins.ravel(), weights.ravel(), _BINS**3).reshape((_BINS,) * 3)
        for axis in range(3):
            padded = np.pad(np.moveaxis(counts, axis, 0), ((1, 1), (0, 0), (0, 0)))
            counts = np.moveaxis(padded[1:-1] + 0.08 * (padded[:-2] + padded[2:]), 0, axis)
        return np.asarray(counts.ravel() / (counts.sum() + 1) + 1e-5, np.float32)

    garment, floor = density(inside), density(outside)
    return np.asarray((garment / (garment + floor))[bins.astype(int)])


def outline_of(small: Image.Image, presence: Array) -> Outline:
    """`presence` is the chance that each patch is garment. Colour then settles the pixels near its edge."""
    prior = np.clip(resized(presence, small.size), 0, 1)
    levels = np.asarray(small, np.int64) * _BINS // 256
    bins = (levels[..., 0] * _BINS + levels[..., 1]) * _BINS + levels[..., 2]
    near = _blurred((prior > 0.5).astype(np.float32), 9)
    inside, outside = (
        ((near > 0.9) & (prior > 0.8)).astype(np.float32),
        ((near < 0.1) & (prior < 0.2)).astype(np.float32),
    )
    edge = (near > 0.03) & (near < 0.97)
    for _ in range(2):
        chance = _by_colour(bins, inside, outside)
        mask = _blurred(1 / (1 + np.exp(-_odds(chance) - 0.9 * _odds((prior + near) / 2))), 1.5)
        mask = np.where(near >= 0.99, 1, np.where(near <= 0.01, 0, mask)).astype(np.float32)
        inside, outside = (mask > 0.8).astype(np.float32), ((mask < 0.2) & (near > 0)).astype(np.float32)
    border = np.concatenate([mask[0], mask[-1], mask[:, 0], mask[:, -1]])
    whole = edge.any() and mask.mean() > 0.05 and border.mean() < 0.06
    clarity = float(np.where(mask > 0.5, chance, 1 - chance)[edge].mean()) if whole else 0.0
    return Outline(_blurred((mask > 0.5).astype(np.float32), 1.2), np.maximum(mask, prior), clarity)


def _box(plane: Array, size: tuple[int, int], margin: float) -> tuple[int, int, int, int]:
    spans = []
    for axis, length in enumerate(size):
        filled = np.flatnonzero((plane > 0.4).sum(axis) > 2) / plane.shape[1 - axis]
        first, last = (filled[0], filled[-1]) if len(filled) > 8 else (0, 1)
        spans.append((round(max(0, first - margin) * length), round(min(1, last + margin) * length)))
    (left, right), (top, bottom) = spans
    return left, top, right, bottom


def cropped(image: Image.Image, outline: Outline) -> bytes:
    """A JPEG."""
    image.convert("RGB").crop(_box(outline.extent, image.size, _CROP_MARGIN)).save(
        jpeg := io.BytesIO(), "JPEG", quality=80
    )
    return jpeg.getvalue()


def cut_out(image: Image.Image, outline: Outline) -> bytes:
    """A WebP with a clear background."""
    alpha = np.clip((resized(outline.mask, image.size) - 0.55) * 5 + 0.5, 0, 1)
    cut = image.convert("RGBA")
    cut.putalpha(Image.fromarray((alpha * 255).astype(np.uint8)))
    cut.crop(_box(outline.mask, image.size, 0.03)).save(webp := io.BytesIO(), "WEBP", quality=80, method=2)
    return webp.getvalue()
