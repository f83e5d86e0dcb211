"""The Closet tab's preview: pieces read from a file, a list or photos are corrected here before saving."""

from collections.abc import Callable

from wearwhy.account.drafts import Draft
from wearwhy.account.person import Person
from wearwhy.importing.files import File
from wearwhy.ui.actions import Action, Notice
from wearwhy.ui.forms import edited
from wearwhy.ui.panels import Handlers
from wearwhy.words import counted


def _with_edits(then: Callable[[Draft, Action], Notice | None]) -> Callable[[Person, Action], Notice | None]:
    """Whatever is tapped, what has been typed into the preview is kept first."""

    def handle(person: Person, action: Action) -> Notice | None:
        draft = Draft(person)
        if items := [item for item in draft.closet.items() if action.many(f"name-{item.id}")]:
            draft.closet.update([edited(item, action, f"-{item.id}") for item in items])
        return then(draft, action)

    return handle


def _read(draft: Draft, action: Action) -> Notice:
    file = File("The list", action.text("pasted").encode()) if action.name == "paste" else action.file()
    known = draft.add_file(file)
    return Notice(
        f"{counted(known, 'piece')} in it {'is' if known == 1 else 'are'} here already." if known else ""
    )


HANDLERS: Handlers = {
    "import": _with_edits(_read),
    "paste": _with_edits(_read),
    "photos": _with_edits(lambda draft, action: draft.add_photo(action.file())),
    "draft_check": _with_edits(lambda draft, action: None),
    "draft_page": _with_edits(lambda draft, action: action.set("draft_page", action.value)),
    "draft_drop": _with_edits(lambda draft, action: draft.closet.delete(action.value)),
    "draft_suggest": _with_edits(
        lambda draft, action: Notice(
            f"The model suggests “{draft.suggest_name(action.value)}”. Check it, then save."
        )
    ),
    "draft_save": _with_edits(
        lambda draft, action: Notice(f"Added {counted(draft.save(), 'piece')} to your closet.")
    ),
    "draft_discard": lambda person, action: Draft(person).discard(),
}
