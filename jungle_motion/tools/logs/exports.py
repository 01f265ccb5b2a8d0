"""Picks the accelerometer's log, and the log of gravity, from the files that an app exported."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from jungle_motion.errors import UserError
from jungle_motion.textfiles import excerpt, fault
from jungle_motion.tools.logs.lines import lines_of
from jungle_motion.tools.logs.log_files import DEEPEST, LogFile, may_be_log
from jungle_motion.tools.logs.names import OTHER_SENSORS, plain_name, sensor_of_file
from jungle_motion.tools.logs.table_format import find_format

# Sensor Logger's and phyphox's names, the best first. Each is another view of the same sensor.
_APPS_NAMES = ("totalacceleration", "accelerometer", "linearacceleration", "linearaccelerometer")
_MOST_OPENED = 12


def accelerometer_file(path: Path, files: Sequence[LogFile]) -> LogFile:
    """`path` is the folder or the zip that holds `files`."""
    folders: defaultdict[Path, list[LogFile]] = defaultdict(list)
    for file in files:
        if file.size and sensor_of_file(file.path.stem) not in OTHER_SENSORS:
            folders[file.path.parent].append(file)
    found = [file for folder in folders.values() for file in _best_named(folder)]
    if 1 < len(found) <= _MOST_OPENED:
        found = list(filter(_has_axes, found))
    if not found:
        cause = f"it holds no accelerometer's log, as text and within {DEEPEST} folders"
        raise fault(path, None, f"{cause}; export it as CSV, and unpack any zip inside")
    if len(found) > 1:
        first, second, *_ = sorted(excerpt(str(file.path.relative_to(path)), 40) for file in found)
        remedy = "give the files themselves" if path.is_dir() else "unpack it and give the files"
        raise fault(
            path, None, f"it holds {len(found)} logs, such as {first} and {second}; {remedy}"
        )
    return found[0]


def gravity_file(log: LogFile, files: Sequence[LogFile]) -> LogFile | None:
    if not log.member:
        found = log.path.parent.glob("[Gg]ravity*")
        files = [LogFile.at(path) for path in found if path.is_file() and may_be_log(path.name)]
    beside = (file for file in files if file.path.parent == log.path.parent and file != log)
    return next((file for file in beside if plain_name(file.path.stem) == "gravity"), None)


def _best_named(files: list[LogFile]) -> list[LogFile]:
    by_name = {plain_name(file.path.stem): file for file in files}
    return [by_name[name] for name in _APPS_NAMES if name in by_name][:1] or files


def _has_axes(file: LogFile) -> bool:
    """Apps add files about the phone and the recording, which name no axes."""
    try:
        form = find_format(file.path, lines_of(file))
    except UserError:
        return False
    sensors = [form.names[axes[0]].sensor for axes in form.named_axes]
    return not form.header or any(sensor not in OTHER_SENSORS for sensor in sensors)
