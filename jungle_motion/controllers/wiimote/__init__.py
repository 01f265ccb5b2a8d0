"""Wii Remotes and Nunchuks. There are two sources, and each is a `remote_source`.

`remotes` reaches them by Linux's Bluetooth. Its `scanner` finds them on a `radio`, and gives each
a `cwiid_link`, in which libcwiid reads the reports.

`hid_remotes` reaches them through hidapi. It gives each a `driver_link`, in which our own `driver`
reads the reports. The scanner also falls back on that driver when libcwiid is missing or broken.
On Windows, `windows_pairing` first turns a remote whose 1+2 are pressed into a HID device.

Either way, a `decoder` turns the reports into events.
"""
