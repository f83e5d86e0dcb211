"""Small classifiers over the encoder's features: kernel ridge regression, stored as plain arrays."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from wearwhy.photos.encoder import Array


class Head(NamedTuple):
    centre: Array
    projection: Array  # to a space in which a distance of 1 is far
    anchors: Array  # the fitted photos, in that space
    weights: Array  # anchors × labels
    labels: tuple[str, ...]

    def likeness(self, features: Array) -> Array:
        """To each anchor, from 0 to 1."""
        at = (features - self.centre) @ self.projection
        apart = (at * at).sum(-1, keepdims=True) - 2 * at @ self.anchors.T + (self.anchors**2).sum(-1)
        return np.asarray(np.exp(-apart), np.float32)

    def scores(self, features: Array) -> dict[str, float]:
        """Near 1 for a label that fits and near 0 for one that does not; the best comes first."""
        scored = zip(self.labels, map(float, self.likeness(features) @ self.weights), strict=True)
        return dict(sorted(scored, key=lambda pair: -pair[1]))

    def stored(self, name: str) -> dict[str, np.ndarray]:
        arrays = {part: np.ascontiguousarray(getattr(self, part), np.float16) for part in self._fields[:4]}
        arrays["labels"] = np.frombuffer(",".join(self.labels).encode(), np.uint8)
        return {f"{name}.{part}": array for part, array in arrays.items()}

    @classmethod
    def restored(cls, name: str, stored: Mapping[str, np.ndarray]) -> "Head":
        centre, projection, anchors, weights = (
            stored[f"{name}.{part}"].astype(np.float32) for part in cls._fields[:4]
        )
        return cls(
            centre,
            projection,
            anchors,
            weights,
            tuple(stored[f"{name}.labels"].tobytes().decode().split(",")),
        )
