"""Flat-lay SVG drawings for pieces that have no photo. data/silhouettes.toml explains the notation."""

import re
import secrets
from collections.abc import Iterator
from functools import cache, lru_cache

from wearwhy.resources import read_toml

_DATA = read_toml("silhouettes.toml")
SHAPES: frozenset[str] = frozenset(_DATA["shapes"])
PATTERNS: frozenset[str] = frozenset({"solid", "graphic", *_DATA["patterns"]})

_NEUTRAL = "#c4bbae"
_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
_ID = "@id@"

_Point = tuple[float, float]
_Segment = tuple[str, list[_Point]]


def draw(shape: str, fill: str | None, pattern: str = "solid", accent: str | None = None) -> str:
    """One self-contained inline SVG. Unknown shapes, patterns and colours fall back to defaults."""
    svg = _render(
        shape if shape in SHAPES else "hanger",
        _colour(fill) or _NEUTRAL,
        pattern if pattern in PATTERNS else "solid",
        _colour(accent),
    )
    # A browser resolves a repeated id to its first copy, and paints nothing if that copy is hidden.
    return svg.replace(_ID, f"p{secrets.token_hex(6)}") if _ID in svg else svg


@lru_cache(maxsize=2048)
def _render(shape: str, fill: str, pattern: str, accent: str | None) -> str:
    palette = _palette(fill, pattern, accent)
    out = [
        '<svg viewBox="0 0 100 100" aria-hidden="true" xmlns="http://www.w3.org/2000/svg">',
        f'<g fill="none" stroke="{palette["edge"]}" stroke-width=".8" '
        'stroke-linecap="round" stroke-linejoin="round">',
    ]
    if tile := _DATA["patterns"].get(pattern):
        width, height = tile["size"]
        out.append(
            f'<pattern id="{_ID}" width="{width}" height="{height}" patternUnits="userSpaceOnUse" '
            f'stroke="none"><path d="M-1-1h40v40H-1" fill="{fill}"/>{tile["art"].format_map(palette)}'
            "</pattern>"
        )
        palette["cloth"] = f"url(#{_ID})"
    for role, path in _layers(shape):
        if role != "motif" or pattern == "graphic":
            out.append(_DATA["roles"][role].format(d=path, **palette))
    return "".join(out).replace("\n", "") + "</g></svg>"


def _colour(value: str | None) -> str | None:
    return value.lower() if isinstance(value, str) and _COLOUR.fullmatch(value) else None


def _rgb(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def _mix(base: str, other: str, share: float) -> str:
    return "#" + bytes(round(a + (b - a) * share) for a, b in zip(_rgb(base), _rgb(other), strict=True)).hex()


def _palette(fill: str, pattern: str, accent: str | None) -> dict[str, str]:
    red, green, blue = _rgb(fill)
    luma = (0.299 * red + 0.587 * green + 0.114 * blue) / 255
    ink, paper = "#14100e", "#ffffff"
    # Nothing darker shows on black or navy, so their lines are lighter than the cloth.
    dark = luma < 0.24
    if pattern == "animal" and not dark:
        # Pale rosettes read as flowers.
        accent = accent or _mix(fill, ink, 0.88)
    accent = accent or (_mix(fill, "#fff8ea", 0.85) if luma < 0.6 else _mix(fill, "#1f2740", 0.78))
    return {
        "fill": fill,
        "cloth": fill,
        "accent": accent,
        "blend": _mix(fill, accent, 0.45),
        "edge": _mix(fill, paper, 0.24) if dark else _mix(fill, ink, 0.48),
        "seam": _mix(fill, paper, 0.33) if dark else _mix(fill, ink, 0.36),
        "trim": _mix(fill, paper, 0.07) if dark else _mix(fill, ink, 0.08),
        "deep": _mix(fill, "#000000", 0.5) if dark else _mix(fill, ink, 0.28),
        "pale": _mix(fill, paper, 0.35),
        "knob": _mix(fill, paper, 0.6) if luma < 0.4 else _mix(fill, ink, 0.6),
    }


def _lines(source: str) -> Iterator[tuple[str, str]]:
    for line in source.strip().splitlines():
        role, rest = line.split(maxsplit=1)
        if role == "use":
            yield from _lines(_DATA["parts"][rest])
        else:
            yield role, rest


@cache
def _layers(shape: str) -> tuple[tuple[str, str], ...]:
    layers = []
    for role, source in _lines(_DATA["shapes"][shape]):
        if role == "motif":
            x, y, scale = source.split()
            path = f"translate({x} {y}) scale({scale})"
        else:
            segments = _parse(source)
            if role.endswith("*"):
                segments += _mirror(segments)
            elif role.endswith("|"):
                segments += [*_mirror(_reverse(segments)), ("Z", [])]
            path = _write(segments)
        layers.append((role.rstrip("*|"), path))
    return tuple(layers)


def _parse(source: str) -> list[_Segment]:
    segments: list[_Segment] = []
    for command, arguments in re.findall(r"([A-Z])([^A-Z]*)", source):
        numbers = [float(number) for number in arguments.split()]
        if command in "HV":
            x, y = segments[-1][1][-1]
            segments.append(("L", [(numbers[0], y) if command == "H" else (x, numbers[0])]))
            continue
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        segments += [("D", [point]) for point in points] if command == "D" else [(command, points)]
    return segments


def _mirror(segments: list[_Segment]) -> list[_Segment]:
    # An ellipse's second pair is its radii, which a reflection leaves alone.
    return [
        (command, [(x if command == "O" and i else 100 - x, y) for i, (x, y) in enumerate(points)])
        for command, points in segments
    ]


def _reverse(segments: list[_Segment]) -> list[_Segment]:
    """The same open curve, walked from its end back to its start."""
    return [
        (segments[i][0], [*segments[i][1][-2::-1], segments[i - 1][1][-1]])
        for i in range(len(segments) - 1, 0, -1)
    ]


def _write(segments: list[_Segment]) -> str:
    out = []
    for command, points in segments:
        if command == "O":
            (x, y), (rx, ry) = points
            arc = f"a{rx:g} {ry:g} 0 1 0 "
            out.append(f"M{x - rx:g} {y:g}{arc}{2 * rx:g} 0{arc}{-2 * rx:g} 0")
        else:
            numbers = " ".join(f"{x:g} {y:g}" for x, y in points)
            out.append(f"M{numbers}h0" if command == "D" else command + numbers)
    return "".join(out)
