"""The files in calibration/, as an editor saves them and as people mistype them."""

import pytest

from jungle_motion.errors import UserError
from jungle_motion.motion import calibration_files
from jungle_motion.motion.sensitivity import presets
from jungle_motion.resources import CALIBRATION
from tests.storage.mangling import RESAVINGS

SHIPPED = (CALIBRATION / "sensitivity.toml").read_text(encoding="utf-8")


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.setattr(calibration_files, "CALIBRATION", tmp_path)

    def run(data):
        (tmp_path / "sensitivity.toml").write_bytes(data)
        return presets.__wrapped__()

    return run


@pytest.mark.parametrize("how", RESAVINGS)
def test_a_file_reads_the_same_however_it_was_saved(read, how):
    assert read(RESAVINGS[how](SHIPPED + "mine = 3\n")) == presets() | {"mine": 3}


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("normal = 1,85", "line 7: this is not valid TOML"),
        ("normal = nan", "line 7: `normal` cannot be NaN"),
        ('normal = "n/a"', 'line 7: `normal` cannot be "n/a"'),
        ("nromal = 1.85", "`normal` is missing"),
    ],
)
def test_a_slip_is_named(read, typed, cause):
    with pytest.raises(UserError, match=f"sensitivity.toml.*{cause}"):
        read(SHIPPED.replace("normal = 1.85", typed).encode())
