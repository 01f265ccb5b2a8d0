"""Lettering, in every script."""
