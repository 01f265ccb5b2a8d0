"""Remotes on Linux's own Bluetooth adapters."""
