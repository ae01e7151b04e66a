"""A room's address: a server and a code, as in `192.168.1.20:7621/K7QM-W2XD`."""

import re
import secrets
from typing import NamedTuple

from smithereens.core.errors import BadInput

USUAL_PORT = 7621
_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # None that is easily misread.
_CODE_LENGTH = 8
_SHAPE = re.compile(
    r"(?:(ws|wss|http|https)://)?([a-z0-9._-]+|\[[0-9a-f:.]+\])(?::(\d{1,5}))?(?:/([a-z0-9 -]*))?/?"
    r"(?:[?#].*)?"  # What a messenger or a browser has added to a link.
)


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))


def is_code(text: str) -> bool:
    return len(text) == _CODE_LENGTH and all(letter in _LETTERS for letter in text)


class Address(NamedTuple):
    """Where a room is: its server, and its code."""

    host: str
    port: int
    code: str = ""
    secure: bool = False

    @classmethod
    def parse(cls, text: str) -> "Address":
        """Case, spaces and the code's hyphen make no difference. The code may be left out."""
        found = _SHAPE.fullmatch(text.strip().lower())
        if not found or int(found[3] or 0) > 65535:
            raise BadInput(f"{text[:80]!r} is not an address; one looks like 192.168.1.20:7621/K7QM-W2XD")
        code = re.sub("[ -]", "", found[4] or "").upper()
        secure = found[1] in ("wss", "https")
        if code and not is_code(code):
            raise BadInput(f"{code[:20]!r} is not a room's code, which is eight letters and digits")
        return cls(found[2], int(found[3] or (443 if secure else USUAL_PORT)), code, secure)

    @property
    def url(self) -> str:
        return f"{'wss' if self.secure else 'ws'}://{self.host}:{self.port}/{self.code}"

    @property
    def link(self) -> str:
        """The address as a browser takes it. `parse` reads it too."""
        server = (
            f"https://{self.host}:{self.port}".removesuffix(":443")
            if self.secure
            else f"http://{self.host}:{self.port}"
        )
        return f"{server}/{self.code[:4]}-{self.code[4:]}" if self.code else f"{server}/"

    def __str__(self) -> str:
        server = f"{self.host}:{self.port}"
        if self.secure:
            server = f"wss://{server}".removesuffix(":443")
        return f"{server}/{self.code[:4]}-{self.code[4:]}" if self.code else server
