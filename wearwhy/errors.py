"""The one error that is meant for people to read."""


class InputError(ValueError):
    """Bad input. The message is one plain sentence that names the cause."""
