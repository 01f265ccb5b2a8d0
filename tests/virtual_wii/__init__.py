"""Wii Remotes and Bluetooth adapters made of software, for tests and benchmarks."""
