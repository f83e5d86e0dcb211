"""Two working weeks of wearing what is planned."""

from datetime import timedelta

from helpers import NOW

from wearwhy.chat.session import PageChat
from wearwhy.person.account import Person
from wearwhy.stylist.book import OF_THE_DAY


def ten_workdays(services, sample, weather):
    """The top worn on each, and the tops within 1,000 points of the best that were never a layer."""
    tops, layers = [], set()
    for day in [day for ahead in range(14) if (day := NOW + timedelta(ahead)).weekday() < 5]:
        person = Person(services, f"{sample} {weather}", now=day)
        person.wardrobe.choose_sample(sample)
        chat = PageChat(person)
        outfit = chat.say(f"work, {weather}")["plan"]["outfit"]
        tops.append(next((piece["id"] for piece in outfit if piece["slot"] == "top"), None))
        layers |= {piece["id"] for piece in outfit if piece["role"] in ("over", "layer")}
        short = chat.hand.planned.checked().shortlist
        chat.say("I'm wearing this")
    suits = {
        option.id: sum(f.points for f in option.findings if f.rule in OF_THE_DAY)
        for option in short.judged.among("top")
        if not option.effect
    }
    return tops, {top for top, points in suits.items() if points > max(suits.values()) - 1000} - layers
