"""What the name of a column or of a file says: which sensor, which axis, and in what unit."""

import re
import unicodedata
from dataclasses import dataclass
from enum import Enum
from typing import TypeVar

_Key = TypeVar("_Key")


class Sensor(Enum):
    """The values are for messages."""

    ACCELEROMETER = "an accelerometer"
    LINEAR = "acceleration without gravity"
    UNNAMED = "an unnamed sensor"  # The name is a bare x, y or z.
    UNKNOWN = "an unknown sensor"
    GRAVITY = "gravity alone"
    GYROSCOPE = "a gyroscope"
    MAGNETOMETER = "a magnetometer"
    POSE = "a position or an orientation"


ACCELERATIONS = (Sensor.ACCELEROMETER, Sensor.LINEAR)
OTHER_SENSORS = (Sensor.GRAVITY, Sensor.GYROSCOPE, Sensor.MAGNETOMETER, Sensor.POSE)

# These patterns are matched against a name's words, in small letters and joined by spaces.
_SENSORS = {
    Sensor.LINEAR: r"\b(lin(ear|eaire)?|user|free|body) ?acc|\bacc\w* (lin|(without|no|sans) g)",
    Sensor.ACCELEROMETER: r"\bacc(el\w*|l|\d*)\b|accelero|acceleration|^(imu )?(a|ac|gf|g f)$",
    Sensor.GYROSCOPE: r"gyr|rotation ?rate|angular|\bomega|^(gy|w|rot)$",
    Sensor.MAGNETOMETER: r"magnet|compass|\bmagn?\b",
    Sensor.GRAVITY: r"\bgrav",
    Sensor.POSE: r"orientation|rotation|euler|quat|attitude|\bpos(ition)?\b|velocity|location",
}
_UNITS = {
    "g": r"g|gs|gforce",
    "mg": r"mg|millig",
    "m/s2": r"m(p|per)?s(ec)?(2|s)",
}
_FOREIGN_UNITS = {
    Sensor.GYROSCOPE: r"m?(rad|deg|°)(s|sec|s1)|m?dps|rp[sm]",
    Sensor.MAGNETOMETER: r"[μu]t|m?gauss|(micro)?tesla",
    Sensor.POSE: r"m?(rad|deg|°)|[cm]?m",
}
_TIME_UNITS = {
    "ms": r"ms|msecs?|milli(s|secs?|seconds?|secondes)?",
    "us": r"[μu]s(ecs?)?|micro(s|secs?|seconds?)",
    "ns": r"ns|nsecs?|nano(s|secs?|seconds?)",
    "s": r"s|secs?|seconds?|secondes",
}
_PLAIN_TIME = re.compile(
    r"(elapsed)?(t|ts|time|timestamp|temps|zeit|seconds?|secs?|elapsed|millis|ms)"
    r"(?P<unit>elapsed|s|secs?|seconds|ms|us|ns)?"
)
_ANY_TIME = re.compile(r"time|stamp|\b(t|epoch?|elapsed|clock|date|temps|zeit|(mill|micr|nan)[io])")
_FILLER = re.compile(r"raw|axis|axe|counts?|values?|data|uncalibrated")
_FILE_OF_ONE_SENSOR = re.compile(r"(watch )?(gravity|orientation|location|compass)( vector)?")
_ABSENT_OR_EXTRA = re.compile(r"\b(with|without|no|and|sans|avec) \w+")
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]?")
_LONGEST = 100  # characters; anything longer is prose


@dataclass(frozen=True)
class ColumnName:
    role: str | None = None  # "t", "x", "y" or "z"
    sensor: Sensor = Sensor.UNKNOWN
    unit: str | None = None  # a key of PER_SECOND or of PER_G
    stem: str = ""  # The three axes of one sensor share this. A plain name for time has none.


def column_name(name: str) -> ColumnName:
    if len(name) > _LONGEST:
        return ColumnName()
    brackets = [_squeezed(text) for text in _BRACKETS.findall(name)]
    words = _words(_BRACKETS.sub(" ", name)) or brackets
    if plain := _PLAIN_TIME.fullmatch("".join(words)):
        unit = _first_match(_TIME_UNITS, [*brackets, plain["unit"] or "", plain[2]])
        return ColumnName("t", Sensor.UNNAMED, unit)
    before, axis, after = _around_axis(words)
    if not axis or "time" in words or "timestamp" in words:
        if not _ANY_TIME.search(text := " ".join(words)):
            return ColumnName()
        return ColumnName("t", _sensor_in(text), _first_match(_TIME_UNITS, brackets + words), text)

    tails = ["".join(after[n:]) for n in range(len(after))]
    unit = _first_match(_UNITS, brackets + tails)
    stem = " ".join(word for word in before + after if not _FILLER.fullmatch(word))
    sensor = _sensor_in(stem)
    if unit and sensor in (Sensor.UNNAMED, Sensor.UNKNOWN):
        sensor = Sensor.ACCELEROMETER
    elif not unit:
        sensor = _first_match(_FOREIGN_UNITS, brackets + tails) or sensor
    return ColumnName(axis, sensor, unit, stem)


def sensor_of_file(name: str) -> Sensor:
    """People name files freely: `no-gravity` and `arm with gyro` are not those sensors' logs."""
    text = " ".join(w for w in _words(name) if not w.isdecimal() and not _FILLER.fullmatch(w))
    sensor = _sensor_in(text)
    if (sensor in ACCELERATIONS and "acc" in text) or _FILE_OF_ONE_SENSOR.fullmatch(text):
        return sensor
    named = re.search(r"\b(gyr\w?|gyroscope|magnetometer)\b", _ABSENT_OR_EXTRA.sub("", text))
    return _sensor_in(named[0]) if named else Sensor.UNKNOWN


def sensor_of_row(cell: str) -> Sensor:
    """Some loggers write every sensor to the same columns, and name it in each row."""
    text = " ".join(_words(cell[:_LONGEST]))
    return _sensor_in(text) if len(text) > 2 else Sensor.UNKNOWN  # A button is called A, too.


def plain_name(name: str) -> str:
    """Without case, accents, punctuation, or a unit in brackets."""
    return "".join(_words(_BRACKETS.sub("", name)))


def _words(name: str) -> list[str]:
    letters = "".join(
        c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c)
    )
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", letters).casefold())


def _squeezed(unit: str) -> str:
    return re.sub(r"[\s/^*·.−-]", "", unicodedata.normalize("NFKC", unit).casefold())


def _around_axis(words: list[str]) -> tuple[list[str], str | None, list[str]]:
    """The axis is a word of its own, or else the last or first letter of one, as in `accx`."""
    for pattern in ("()([xyz])()", r"(.*)([xyz])(\d*|raw|m?g|ms2)", "()([xyz])(.*)"):
        for n, word in enumerate(words):
            if found := re.fullmatch(pattern, word):
                before, after = [*words[:n], found[1]], [found[3], *words[n + 1 :]]
                return [*filter(None, before)], found[2], [*filter(None, after)]
    return words, None, []


def _sensor_in(text: str) -> Sensor:
    if not text:
        return Sensor.UNNAMED
    found = (sensor for sensor, pattern in _SENSORS.items() if re.search(pattern, text))
    return next(found, Sensor.UNKNOWN)


def _first_match(patterns: dict[_Key, str], texts: list[str]) -> _Key | None:
    matches = (key for text in texts for key in patterns if re.fullmatch(patterns[key], text))
    return next(matches, None)
