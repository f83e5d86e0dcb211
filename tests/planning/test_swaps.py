"""Replacing the pieces that are turned down."""

from helpers import ask, write

from wearwhy.planning import swaps


def test_six_hundred_rejections_take_a_few_plans(monkeypatch):
    made, make_plan = [], swaps.make_plan
    monkeypatch.setattr(swaps, "make_plan", lambda *given: made.append(1) or make_plan(*given))
    rows = "\n".join(f"{n},{'shirt' if n % 2 else 'chinos'} {n}" for n in range(602))
    plan = ask(
        wardrobe=write("closet.csv", f"id,name\n{rows}"),
        rejected_ids=list(map(str, range(600))),
        weather="20C",
    )
    assert ({piece["id"] for piece in plan["outfit"]}, len(made)) == ({"600", "601"}, 7)
