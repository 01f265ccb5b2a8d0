"""The window, and its way to the screen."""
