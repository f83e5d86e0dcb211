"""How much of a demo's shared resources one visitor may use."""

_RATES = {"photos": "400/day", "places": "12/minute;100/day"}


class Rations:
    def __init__(self) -> None:
        from limits import parse_many, storage, strategies

        self._window = strategies.MovingWindowRateLimiter(storage.MemoryStorage())
        self._rates = {what: parse_many(rates) for what, rates in _RATES.items()}

    def allows(self, visitor: str, what: str) -> bool:
        return all(self._window.hit(rate, visitor, what) for rate in self._rates[what])
