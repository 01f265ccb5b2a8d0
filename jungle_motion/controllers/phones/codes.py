"""The code on the TV, which lets a new phone in."""

import re
import secrets

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # None can be mistaken for another on a TV.
_LENGTH = 8


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))


def is_code(typed: str, code: str) -> bool:
    """Case, spaces and dashes make no difference."""
    return secrets.compare_digest(re.sub(r"[^0-9a-z]", "", typed.lower()), code)
