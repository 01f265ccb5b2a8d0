"""Accelerometer logs: reading them as people save them, and writing our own."""
