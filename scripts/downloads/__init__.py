"""The parts of scripts/package.py."""
