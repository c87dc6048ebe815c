"""Who may come in: the password, with guesses rationed, and guests who were removed."""

import unicodedata
from collections import deque

from paizhuo.net import limits
from paizhuo.net.members import same_secret
from paizhuo.net.messages import Ending, Hello

_REMEMBERED_REMOVALS = 256


class Door:
    def __init__(self, password: str) -> None:
        self.password = password
        self.removed: deque[str] = deque(maxlen=_REMEMBERED_REMOVALS)
        self._guesses: dict[str, limits.Allowance] = {}
        self._all_guesses = limits.Allowance(*limits.GUESS_RATE_OF_ALL)

    @property
    def locked(self) -> bool:
        return bool(_as_typed(self.password))

    def refusal(self, hello: Hello, address: str) -> Ending | None:
        """For a newcomer; a member who returns by token does not pass this way."""
        if hello.token in self.removed:
            return "removed"
        if not self.locked:
            return None
        if not hello.password:
            return "wrong_password"
        self._guesses = {known: left for known, left in self._guesses.items() if not left.full}
        own = self._guesses.setdefault(address, limits.Allowance(*limits.GUESS_RATE))
        # While guesses are spent even the right one is refused, or the limit would stop nobody.
        if min(own.level, self._all_guesses.level) < 1:
            return "too_many_guesses"
        if same_secret(_as_typed(hello.password), _as_typed(self.password)):
            return None
        own.take()
        self._all_guesses.take()
        return "wrong_password"


def _as_typed(password: str) -> str:
    """A Chinese keyboard may give full-width digits, and a phone a trailing space."""
    return unicodedata.normalize("NFKC", password).strip()
