import os
import subprocess
import sys
from pathlib import Path

import pytest

SCENARIO = Path(__file__).parent / "scenarios" / "04-duel.toml"


@pytest.mark.parametrize("encoding", ["cp1252", "cp437", "ascii"])
def test_a_name_that_the_console_cannot_print_is_escaped(tmp_path, encoding):
    file = tmp_path / "Łucja.toml"
    file.write_bytes(SCENARIO.read_bytes())
    done = subprocess.run(
        [sys.executable, "-m", "jungle_motion", "scenario", file],
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": encoding},
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert rb"\u0141ucja.toml" in done.stdout
