"""The rule book, made from the rules themselves. Run as a module, it prints as Markdown."""

from wearwhy.stylist.rules.book import RULES, Rule
from wearwhy.stylist.thresholds import DRESS_CODES

_CHAPTERS = {
    "occasion": "The occasion",
    "profile": "Your profile",
    "weather": "Weather",
    "closet": "The closet",
    "formality": "Formality",
    "purpose": "Activities, traditions and moods",
    "sets": "Sets",
    "outfit": "The whole outfit",
    "pairing": "Pieces together",
    "proportion": "Proportion",
    "layering": "Layers",
    "accessory": "Accessories",
    "freshness": "Freshness",
    "rotation": "Rotation",
    "taste": "Taste",
    "learned": "What was learned",
    "wishes": "What you ask for",
    "gaps": "Gaps",
    "color": "Colour",
}


def chapters() -> dict[str, list[Rule]]:
    book: dict[str, list[Rule]] = {title: [] for title in _CHAPTERS.values()}
    for rule in sorted(RULES.values(), key=lambda rule: int(rule.id.partition("#R")[2])):
        book[_CHAPTERS[rule.id.partition("#")[0]]].append(rule)
    return book


def as_markdown() -> str:
    lines = [
        "# Rule book",
        "",
        "Generated from the rules by `make docs`. Every line of a trail ends in one of these ids.",
    ]
    for title, rules in chapters().items():
        lines += ["", f"## {title}", "", *(f"- `{rule.id}` **{rule.title}.** {rule.text}" for rule in rules)]
    lines += ["", "## Dress codes", "", "| Id | Kind | Equally right | Usual hours |", "|---|---|---|---|"]
    for code in DRESS_CODES.values():
        right = ", ".join(level.label for level in sorted(code.right))
        lines.append(f"| `{code.id}` | {code.kind} | {right} | {code.hours[0]}–{code.hours[1]} |")
    return "\n".join(lines)


if __name__ == "__main__":
    print(as_markdown())
