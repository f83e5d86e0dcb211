"""A chat with nobody, or a crowd of first visitors would each load the dictionary and the rules at once."""

from contextlib import closing
from dataclasses import replace

from wearwhy.chat.session import PageChat
from wearwhy.person.account import Person
from wearwhy.store.database import Database
from wearwhy.wiring import Services


def warm_up(services: Services) -> None:
    with closing(Database(None)) as database:
        chat = PageChat(Person(replace(services, database=database, model=None, location="")))
        for message in ("dinnr tonight, 14C", "swap the shoos"):
            chat.say(message)
