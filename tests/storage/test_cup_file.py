import json
import re
from pathlib import Path

import pytest

from jungle_motion.play.modes.cup import standings
from jungle_motion.storage.cup import Cup
from jungle_motion.storage.json_file import encoded
from jungle_motion.storage.store import Store

SAMPLE = (Path(__file__).parents[1] / "samples" / "cup-v1.json").read_text(encoding="utf-8")


def without_ids(data):
    """The sample is from before entrants had them."""
    cup = json.loads(data)
    assert {entrant.pop("player") for entrant in cup["entrants"]} == {""}
    assert cup.pop("dealt") is None
    return cup


@pytest.fixture
def path(home):
    (home / "data").mkdir(parents=True)
    return home / "data" / "cup.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_opens_whole_and_is_written_the_same(path, encoding):
    path.write_text(SAMPLE, encoding=encoding)
    store = Store(pytest.fail)
    cup = store.cup
    assert [standings.points(cup, entrant) for entrant in cup.entrants] == [17, 7, 17]
    store.cup = None
    store.save()
    assert not path.exists()
    store.cup = cup
    store.save()
    assert without_ids(path.read_bytes()) == json.loads(SAMPLE)


@pytest.mark.parametrize("spelling", [r": \1.0", r': "\1"'])
def test_a_whole_number_may_have_a_point_or_quotes(path, spelling):
    path.write_text(re.sub(r": (\d+)", spelling, SAMPLE), encoding="utf-8")
    assert without_ids(encoded(Store(pytest.fail).cup)) == json.loads(SAMPLE)


@pytest.mark.parametrize(
    ("good", "bad", "cause"),
    [
        (SAMPLE, "", "truncated"),
        (SAMPLE[200:], "", "truncated"),
        (SAMPLE, "\0" * 300, "invalid character"),
        ('"played": 2', '"played": 3', "`played` does not fit"),
        ("[1, 2]", "[1, 9]", "places"),
        ('"frog"', '"dog"', "dog"),
    ],
    ids=range(6),
)
def test_a_damaged_cup_is_named_and_set_aside(path, good, bad, cause):
    path.write_text(text := SAMPLE.replace(good, bad), encoding="utf-8")
    warnings = []
    store = Store(warnings.append)
    store.save()
    assert (store.cup, len(warnings), path.exists()) == (None, 1, False)
    assert "cup.json" in warnings[0]
    assert cause in warnings[0]
    assert path.with_name("cup.damaged-1.json").read_text(encoding="utf-8") == text


def test_a_newer_releases_cup_is_never_written_to(path):
    path.write_text(newer := '{"version": 2, "twists": 4}')
    warnings = []
    store = Store(warnings.append)
    store.cup = Cup(("ice", "arrows", "hands"))
    store.save()
    assert (path.read_text(), "newer" in warnings[0]) == (newer, True)
