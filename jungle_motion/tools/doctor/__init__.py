"""Finds out why a controller does not play."""
