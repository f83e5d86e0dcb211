"""Runs a test on every labelled case, with each known miss as an expected failure of its own."""

import pytest
from helpers import ROOT

LISTS = ROOT / "tests" / "known_misses"


def each_case(name, cases):
    """Decorates a function that asserts on one value of `cases`, a dict whose keys are one-line labels.

    The labels in known_misses/NAME.txt may fail. All the rest must pass, and share one test, since pytest
    would spend longer on thousands of tests than the cases take. `make misses` rewrites the list.
    """
    path = LISTS / f"{name}.txt"
    listed = set(path.read_text(encoding="utf-8").splitlines()) if path.exists() else set()
    may_fail = pytest.mark.xfail(reason="a known miss", raises=AssertionError, strict=False)
    groups = [
        pytest.param([label for label in cases if label not in listed], id="all but the known misses"),
        *(pytest.param([label], id=label, marks=may_fail) for label in cases if label in listed),
    ]

    def decorate(check):
        def failures(labels):
            for label in labels:
                try:
                    check(cases[label])
                except AssertionError as error:
                    yield label, str(error).partition("\n")[0]

        @pytest.mark.labelled
        @pytest.mark.skipif(not cases, reason="Set WEARWHY_SAMPLES to the folder of outside sample files.")
        @pytest.mark.parametrize("labels", groups)
        def test(labels, pytestconfig):
            if not pytestconfig.getoption("--rewrite-misses"):
                if failed := [f"{label}\n    {why}" for label, why in failures(labels)]:
                    raise AssertionError("\n".join([f"{len(failed)} missed in {name}:", *failed]))
            elif labels is groups[0].values[0]:
                _write(path, sorted(label for label, _ in failures(cases)))
            else:
                pytest.skip("Run with the rest, while its list is rewritten.")

        return test

    return decorate


def _write(path, labels):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{label}\n" for label in labels), encoding="utf-8")
    if not labels:
        path.unlink()
