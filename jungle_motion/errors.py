"""The one exception that reaches a user."""

import sys


class UserError(Exception):
    """Something that the user can mend. The message is one line: the cause, then the remedy."""


def complain(message: object) -> None:
    print(f"jungle-motion: {message}", file=sys.stderr)
