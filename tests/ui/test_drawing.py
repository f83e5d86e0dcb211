import re
from xml.etree import ElementTree

import pytest

from wearwhy.ui.drawing import PATTERNS, SHAPES, draw

RED, GREEN = "#b3282d", "#12ab34"


@pytest.mark.parametrize("shape", sorted(SHAPES))
def test_every_pattern_is_well_formed_and_self_contained(shape: str) -> None:
    for pattern in PATTERNS:
        svg = draw(shape, RED, pattern)
        root = ElementTree.fromstring(svg)
        assert root.tag == "{http://www.w3.org/2000/svg}svg"
        assert root.attrib == {"viewBox": "0 0 100 100", "aria-hidden": "true"}
        assert {node.tag.split("}")[1] for node in root.iter()} <= {"svg", "g", "path", "circle", "pattern"}
        assert set(re.findall(r"url\(#?(.*?)\)", svg)) <= {node.get("id") for node in root.iter()}
        assert RED in svg


@pytest.mark.parametrize("shape", sorted(SHAPES))
def test_paths_have_whole_segments_and_stay_small(shape: str) -> None:
    svg = draw(shape, RED)
    arity = {"M": 2, "L": 2, "Q": 4, "C": 6, "Z": 0, "a": 7, "h": 1}
    for path in re.findall(r' d="(.*?)"', svg):
        assert path.startswith("M")
        for command, numbers in re.findall(r"([A-Za-z])([^A-Za-z]*)", path):
            assert len(numbers.split()) == arity[command], path
    assert len(svg) < 1500


def test_shapes_and_patterns_all_differ() -> None:
    assert len({draw(shape, RED) for shape in SHAPES}) == len(SHAPES)
    assert len({re.sub(r"p[0-9a-f]{12}", "", draw("tee", RED, p)) for p in PATTERNS}) == len(PATTERNS)


@pytest.mark.parametrize("bad", ["red", "#fff", "", "#12345g", "#123456\n", '#123456"><b>'])
def test_a_bad_colour_counts_as_unknown(bad: str) -> None:
    assert draw("tee", bad) == draw("tee", None)
    assert draw("tee", RED, "graphic", bad) == draw("tee", RED, "graphic")


def test_unknown_names_fall_back() -> None:
    assert draw("spacesuit", RED) == draw("hanger", RED)
    assert draw("tee", RED, "tie-dye") == draw("tee", RED)


def test_the_accent_colours_the_pattern_only() -> None:
    assert GREEN in draw("tee", RED, "stripe", GREEN)
    assert GREEN not in draw("tee", RED, "solid", GREEN)


def test_a_graphic_is_one_motif() -> None:
    svg = draw("tee", RED, "graphic", GREEN)
    assert GREEN in svg
    assert "<pattern" not in svg


def test_copies_never_share_an_id() -> None:
    assert len({re.findall(r' id="(.*?)"', draw("tee", RED, "dot"))[0] for _ in range(50)}) == 50


@pytest.mark.parametrize("fill", ["#000000", "#1b2440", "#ffffff"])
def test_lines_show_on_extreme_colours(fill: str) -> None:
    for line in re.findall(r'stroke="#([0-9a-f]{6})"', draw("shirt", fill)):
        assert abs(sum(bytes.fromhex(line)) - sum(bytes.fromhex(fill[1:]))) > 120
