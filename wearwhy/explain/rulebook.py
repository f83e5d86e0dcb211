"""The rule book, made from the rules themselves. Run as a module, it prints as Markdown."""

from wearwhy.stylist.book import RULES
from wearwhy.stylist.findings import Rule, Topic
from wearwhy.stylist.thresholds import DRESS_CODES


def chapters() -> dict[str, list[Rule]]:
    rules = sorted(RULES.values(), key=lambda rule: (len(rule.id), rule.id))
    return {topic.value: [rule for rule in rules if rule.topic is topic] for topic in Topic}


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
