"""Pictures, text and widgets, for any screen."""
