"""Rows to choose from, by any controller or the mouse."""
