"""A libcwiid that is missing, or that would abort the game."""

import os
import shutil
import subprocess
import threading

import pytest

from jungle_motion.controllers.wiimote.libcwiid.library_check import Library, check_library
from tests.controllers.wiimote.support import listening, needs_libcwiid
from tests.systems import linux_only
from tests.virtual_wii.models import NUNCHUK, PLUS
from tests.waiting import wait_for

pytestmark = [linux_only("libcwiid"), pytest.mark.usefixtures("brisk")]

# It has libcwiid's fault: a one-byte command and its two-byte header get two bytes in all.
OVERRUNNING = """
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
volatile size_t length = 1;
void *cwiid_new(int control, int interrupt, int flags) {
    size_t size = length;
    char *buffer = malloc(2 * size);
    memcpy(buffer + 2, &flags, size);
    return write(control, buffer, size) < 0 ? NULL : buffer;
}
"""
OTHERS = "open close request_status set_led set_rumble set_rpt_mode read write set_err"


@pytest.fixture
def build(tmp_path):
    if not shutil.which("cc"):
        pytest.skip("needs a C compiler: run `sudo apt install gcc`")

    def build(fortify):
        source = OVERRUNNING + "".join(f"void cwiid_{name}() {{}}\n" for name in OTHERS.split())
        library = tmp_path / f"libcwiid-{fortify}.so"
        flags = f"-w -O2 -shared -fPIC -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE={fortify} -x c - -o"
        subprocess.run(["cc", *flags.split(), library], input=source, text=True, check=True)
        return library

    return build


@needs_libcwiid
def test_the_real_library_passes():
    assert check_library() is Library.WORKS


def test_a_libcwiid_that_is_not_fortified_passes(build, use_library):
    use_library(build(fortify=0))
    assert check_library() is Library.WORKS


@pytest.mark.parametrize("remedy", ["_FORTIFY_SOURCE=3", "apt install libcwiid1"])
def test_the_game_says_what_is_wrong_and_its_own_driver_stands_in(remedy, build, use_library):
    use_library(build(fortify=3) if "FORTIFY" in remedy else "libcwiid-absent.so.1")
    with listening() as room:
        remote = room.radio.add(PLUS, NUNCHUK)
        for _ in range(2):
            room.up(remote.hand, remote.nunchuk)
            room.remotes.rumble(remote.address, 600)
            wait_for(lambda: remote.rumbling)
            remote.drop()
            room.down(remote.hand, remote.nunchuk)
            remote.sync()
        health = room.remotes.health()
    assert remedy in health.faults[0].remedy and not health.facts["libcwiid"]


def test_a_bad_build_is_found_out_while_another_thread_sets_variables(build, use_library):
    done, names = threading.Event(), [f"JUNGLE_MOTION_TEST_{number}" for number in range(200)]

    def set_variables():
        while not done.is_set():
            for name in names:
                os.putenv(name, "1")
            for name in names:
                os.unsetenv(name)

    library = build(3)
    copies = [shutil.copy(library, f"{library}.{number}") for number in range(4)]
    (thread := threading.Thread(target=set_variables)).start()
    try:
        for copy in copies:
            use_library(copy)
            assert check_library() is Library.CRASHES
    finally:
        done.set()
        thread.join()
