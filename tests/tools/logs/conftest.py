import pytest

from jungle_motion.cli import main
from tests.tools.logs.support import Outcome


@pytest.fixture
def read(tmp_path, capsys):
    """Runs `detect` on a path, or on text that it saves under `name`."""

    def run(log, options="", name="mine.csv"):
        if isinstance(log, str):
            (tmp_path / name).write_text(log, encoding="utf-8")
            log = tmp_path / name
        status = main(["detect", "--json", str(log), *options.split()])
        return Outcome.of(status, *capsys.readouterr())

    return run
