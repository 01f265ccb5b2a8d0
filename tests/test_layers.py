"""What import-linter cannot see. Its own rules are in pyproject.toml."""

import re
from pathlib import Path

import jungle_motion


def test_only_the_controllers_name_a_wii_device():
    package = Path(jungle_motion.__file__).parent
    naming = {
        file.relative_to(package).as_posix()
        for file in package.rglob("*.py")
        if re.search("wii|nunchuk|dolphinbar", file.read_text(encoding="utf-8"), re.IGNORECASE)
    }
    elsewhere = {file for file in naming if not file.startswith("controllers/")}
    # One prints what the sources found, and the other reads files that named them.
    assert elsewhere == {"tools/doctor/findings.py", "recording/version_1.py"} < naming
