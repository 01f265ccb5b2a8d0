"""The one exception that reaches a user."""

import io
import sys


class UserError(Exception):
    """Something that the user can mend. The message is one line: the cause, then the remedy."""


def complain(message: object) -> None:
    print(f"jungle-motion: {message}", file=sys.stderr)


def escape_unprintable_output() -> None:
    """Prints what the output's encoding lacks as an escape. On Windows that is often cp1252."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
