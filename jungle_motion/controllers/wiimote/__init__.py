"""Wii Remotes and Nunchuks. `linux/` and `hid/` each hold a `remote_source`.

`linux/` finds remotes by Bluetooth, and hands them to `libcwiid/`. `hid/` finds them through
hidapi, and gives each a `driver_link`, as `linux/` does when libcwiid is missing or broken.
Either way, `protocol/` turns the reports into events.
"""
