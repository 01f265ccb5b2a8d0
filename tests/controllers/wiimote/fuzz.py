"""Fuzzes our driver or the reader of HCI events, with coverage as a guide:

uv run --with atheris python -m tests.controllers.wiimote.fuzz driver -max_total_time=600
uv run --with atheris python -m tests.controllers.wiimote.fuzz hci -max_total_time=600
"""

import sys

import atheris

with atheris.instrument_imports(include=["jungle_motion"]):
    from tests.controllers.wiimote.fuzzing import drive, read_hci

target = {"driver": drive, "hci": read_hci}[sys.argv.pop(1)]
atheris.Setup([*sys.argv, "-max_len=400", "-timeout=30"], target)
atheris.Fuzz()
