"""The typed tools' public face. Run it to list each tool with its result for "nothing"."""

import inspect

from wearwhy.tools import compare_price, create_fit_card, search_listings, suggest_outfit, trends

__all__ = ["compare_price", "create_fit_card", "search_listings", "suggest_outfit", "trends"]

if __name__ == "__main__":
    for tool in (search_listings, suggest_outfit, create_fit_card, compare_price, trends):
        print(f"{tool.__name__}({', '.join(inspect.signature(tool).parameters)})")
        print(*(f"    {line}" for line in (inspect.getdoc(tool) or "").splitlines()), "", sep="\n")
