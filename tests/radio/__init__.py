"""The real Linux Bluetooth stack, in QEMU, with virtual adapters and remotes. Opt-in."""
