"""Remotes as HID devices: behind a DolphinBar, or paired with Windows, macOS or Linux."""
