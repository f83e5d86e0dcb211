"""DINOv2-small's forward pass, in numpy: a vector for the whole photo, and one for each patch of it."""

import math
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from safetensors.numpy import load_file

Array = NDArray[Any]

_PATCH, _PATCHES, _HEADS, _LAYERS = 14, 256, 6, 12
_MEAN, _SPREAD = np.array([0.485, 0.456, 0.406], np.float32), np.array([0.229, 0.224, 0.225], np.float32)


class Encoding(NamedTuple):
    whole: Array  # the class token
    patches: Array  # rows × columns × features


def resized(plane: Array, size: tuple[int, int], how: Image.Resampling = Image.Resampling.BICUBIC) -> Array:
    return np.asarray(Image.fromarray(np.ascontiguousarray(plane, np.float32)).resize(size, how))


class Encoder:
    def __init__(self, weights: Path) -> None:
        self._weights = load_file(weights)
        self._positions: dict[tuple[int, int], Array] = {}

    def __call__(self, image: Image.Image) -> Encoding:
        """The grid follows the photo's shape, so that nothing is cropped off or squashed."""
        columns = round(math.sqrt(_PATCHES * min(2, max(0.5, image.width / image.height))))
        rows = round(_PATCHES / columns)
        small = image.convert("RGB").resize((columns * _PATCH, rows * _PATCH), Image.Resampling.BICUBIC)
        pixels = (np.asarray(small, np.float32) / 255 - _MEAN) / _SPREAD
        patches = pixels.reshape(rows, _PATCH, columns, _PATCH, 3).transpose(0, 2, 4, 1, 3)
        tokens = self._linear(patches.reshape(rows * columns, -1), "embeddings.patch_embeddings.projection")
        tokens = np.concatenate([self._weights["embeddings.cls_token"][0], tokens]) + self._placed(
            columns, rows
        )
        for layer in (f"encoder.layer.{number}" for number in range(_LAYERS)):
            attended = self._attention(self._normalised(tokens, f"{layer}.norm1"), f"{layer}.attention")
            tokens += attended * self._weights[f"{layer}.layer_scale1.lambda1"]
            wide = self._linear(self._normalised(tokens, f"{layer}.norm2"), f"{layer}.mlp.fc1")
            wide *= 0.5 + 0.5 * np.tanh(wide * (0.7978846 + 0.0356774 * wide * wide))  # GELU
            tokens += self._linear(wide, f"{layer}.mlp.fc2") * self._weights[f"{layer}.layer_scale2.lambda1"]
        tokens = self._normalised(tokens, "layernorm")
        return Encoding(tokens[0], tokens[1:].reshape(rows, columns, -1))

    def _placed(self, columns: int, rows: int) -> Array:
        if (columns, rows) not in self._positions:
            learnt = self._weights["embeddings.position_embeddings"][0]
            side = math.isqrt(len(learnt) - 1)
            planes = [resized(plane.reshape(side, side), (columns, rows)).ravel() for plane in learnt[1:].T]
            self._positions[columns, rows] = np.concatenate([learnt[:1], np.stack(planes, axis=1)])
        return self._positions[columns, rows]

    def _linear(self, values: Array, name: str) -> Array:
        weight = self._weights[f"{name}.weight"]
        result: Array = values @ weight.reshape(len(weight), -1).T + self._weights[f"{name}.bias"]
        return result

    def _normalised(self, values: Array, name: str) -> Array:
        scaled = (values - values.mean(-1, keepdims=True)) / np.sqrt(values.var(-1, keepdims=True) + 1e-6)
        result: Array = scaled * self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"]
        return result

    def _attention(self, tokens: Array, name: str) -> Array:
        query, key, value = (
            self._linear(tokens, f"{name}.attention.{part}")
            .reshape(len(tokens), _HEADS, -1)
            .transpose(1, 0, 2)
            for part in ("query", "key", "value")
        )
        scores = query @ key.transpose(0, 2, 1) / math.sqrt(query.shape[-1])
        scores = np.exp(scores - scores.max(-1, keepdims=True))
        mixed = scores @ value / scores.sum(-1, keepdims=True)
        return self._linear(mixed.transpose(1, 0, 2).reshape(len(tokens), -1), f"{name}.output.dense")
