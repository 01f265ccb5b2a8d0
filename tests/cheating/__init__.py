"""Simulated people, honest and sly, for the `cheats` benchmark and its quick tests."""
