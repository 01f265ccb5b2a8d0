"""The one exception that reaches a user."""


class UserError(Exception):
    """Something that the user can mend. The message is one line: the cause, then the remedy."""
