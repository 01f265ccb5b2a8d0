from datetime import datetime, timedelta
from pathlib import Path

import pytest

from jungle_motion.levels import Level
from tests.play.living_room import LivingRoom

SAMPLE = (Path(__file__).parents[1] / "samples" / "evening-v1.json").read_text(encoding="utf-8")


def opened(home, hours_ago, text=SAMPLE):
    changed = datetime.now().astimezone() - timedelta(hours=hours_ago)
    (home / "data").mkdir(parents=True)
    text = text.replace("2026-12-29T20:15:00+01:00", changed.isoformat())
    (home / "data" / "evening.json").write_text(text, encoding="utf-8")
    return LivingRoom(after_a_crash=True)


def test_version_1_opens_whole(home):
    room = opened(home, hours_ago=1)
    tiger, monkey, bot = room.party.players
    assert (room.party.arrivals, room.told) == ([monkey, tiger, bot], [])
    assert (tiger.profile.level, tiger.person.sensitivity("remote").threshold_g) == (Level.CUB, 0.8)
    assert (room.store.records.of(tiger.person).games, monkey.sitting_out) == (2, True)
    assert (bot.is_bot, room.party.everyone["7b3e9d1c0a44"].has_left) == (True, True)
    assert room.store.evening.counted == [481516234]


def test_last_weeks_guests_are_forgotten(home):
    assert opened(home, hours_ago=7 * 24).party.everyone == {}


@pytest.mark.parametrize("slip", [('"cub"', '"cob"'), ("}\n  ]", "}"), ("+01:00", "")])
def test_a_damaged_file_is_named_and_set_aside(home, slip):
    room = opened(home, 1, SAMPLE.replace(*slip))
    room.join("a")
    room.frame()
    assert "evening.json" in room.told[0] and "sits down anew" in room.told[0]
    assert (home / "data" / "evening.damaged-1.json").exists()
