"""The one error that is meant for people to read."""


class InputError(ValueError):
    """Bad input. The message is one plain sentence that names the cause."""


class Busy(InputError):
    """Nothing is wrong, and the same thing can be tried again in a moment."""

    def __init__(self, message: str, done: float = 0) -> None:
        super().__init__(message)
        self.done = done  # the share of the wait that is over, if that is known
