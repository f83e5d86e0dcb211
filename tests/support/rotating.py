"""Two working weeks of wearing what is planned."""

from datetime import timedelta

from helpers import NOW

from wearwhy.chat.session import PageChat
from wearwhy.person.account import Person


def ten_workdays(services, sample, weather):
    """The top worn on each, and the tops that are wholly right for it."""
    tops = []
    for day in [day for ahead in range(14) if (day := NOW + timedelta(ahead)).weekday() < 5]:
        person = Person(services, f"{sample} {weather}", now=day)
        person.wardrobe.choose_sample(sample)
        chat = PageChat(person)
        outfit = chat.say(f"work, {weather}")["plan"]["outfit"]
        tops.append(next((piece["id"] for piece in outfit if piece["slot"] == "top"), None))
        pool = chat.hand.planned.checked().shortlist.pools["top"]
        chat.say("I'm wearing this")
    suitable = {
        o.id
        for o in pool
        if all(f.points >= 0 for f in o.findings if f.rule.startswith(("formality", "weather")))
    }
    return tops, suitable
