import errno
import random
from datetime import date, timedelta
from pathlib import Path

import pytest

from jungle_motion.storage.records import Best, Record
from jungle_motion.storage.store import Store
from tests.storage.mangling import RESAVINGS

SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE = (SAMPLES / "records-v1.jsonl").read_text(encoding="utf-8").encode()
LEA = Record(
    "Léa 🦊",
    games=9,
    wins=4,
    streak=1,
    longest_streak=Best(3, "2027-01-09"),
    fastest_ms=Best(412, "2027-01-16"),
    reactions={"2025": (300, 240000), "2027-W01": (20, 13000), "2027-W02": (25, 15000)},
    fooled_by={"7-9": 5, "1-19": 2},
    scores={"drill": Best(21, "2027-01-16")},
)
RECORDS = {"person-3fa9c1d0": LEA, "frog": Record("Frog", games=9, wins=5)}


@pytest.fixture
def copies(home):
    for folder in ("config", "data"):
        (home / folder).mkdir(parents=True)
    (home / "config/profiles.toml").write_bytes((SAMPLES / "profiles-v2.toml").read_bytes())
    paths = [home / "data/records.jsonl", home / "data/records-copy.jsonl"]
    for path in paths:
        path.write_bytes(SAMPLE)
    return paths


def load():
    warnings = []
    return Store(warnings.append), warnings


@pytest.mark.parametrize("how", sorted(set(RESAVINGS) - {"old Notepad"}))
def test_version_1_opens_however_it_was_saved(copies, how):
    for path in copies:
        path.write_bytes(RESAVINGS[how](SAMPLE.decode()))
    assert Store(pytest.fail).records.by_key == RECORDS


@pytest.mark.parametrize("seed", range(12))
def test_any_damage_to_one_copy_loses_nothing_and_is_mended(copies, seed):
    dice = random.Random(seed)
    at = dice.randrange(len(SAMPLE) - 2)
    damaged = dice.choice(
        [
            SAMPLE[:at],
            SAMPLE[:at] + bytes([SAMPLE[at] ^ 1 << dice.randrange(8)]) + SAMPLE[at + 1 :],
            SAMPLE[:at] + bytes(100) + SAMPLE[at + 100 :],
            dice.randbytes(at),
        ]
    )
    dice.choice(copies).write_bytes(damaged)
    store, warnings = load()
    assert store.records.by_key == RECORDS
    assert all("records" in warning and warning.isprintable() for warning in warnings)
    store.save()
    assert [path.read_bytes() for path in copies] == [SAMPLE] * 2
    assert [p.read_bytes() for p in copies[0].parent.glob("*damaged*")] == [damaged] * len(warnings)


def test_damage_to_both_copies_in_different_lines_loses_nothing(copies):
    copies[0].write_bytes(SAMPLE.replace(b"412", b"112"))
    copies[1].write_bytes(SAMPLE.replace(b'"wins":5', b'"wins":6'))
    store, warnings = load()
    assert (store.records.by_key, len(warnings)) == (RECORDS, 2)


@pytest.mark.parametrize("writes_left", [0, 1])
def test_a_full_disk_loses_nothing_saved_and_a_later_save_catches_up(
    copies, monkeypatch, writes_left
):
    write, room = Path.write_bytes, iter(range(writes_left))

    def fill_up(path, data):
        if next(room, None) is None:
            write(path, data[: len(data) // 2])
            raise OSError(errno.ENOSPC, "")
        write(path, data)

    store, warnings = load()
    store.save()
    with monkeypatch.context() as patched:
        patched.setattr(Path, "write_bytes", fill_up)
        store.records.submit(store.people.get("frog"), "drill", 7)
    (warning,) = warnings
    assert "the disk is full" in warning
    meanwhile = Store(pytest.fail).records.by_key
    assert (meanwhile["person-3fa9c1d0"], meanwhile["frog"].wins) == (LEA, 5)
    assert len(meanwhile["frog"].scores) == writes_left
    store.save()
    assert copies[0].read_bytes() == copies[1].read_bytes()
    assert Store(pytest.fail).records.by_key == store.records.by_key


def test_a_newer_file_is_left_alone(copies):
    newer = SAMPLE.replace(b'"version":1', b'"version":2')
    for path in copies:
        path.write_bytes(newer)
    store, warnings = load()
    store.records.submit(store.people.get("frog"), "drill", 7)
    assert ["newer Jungle Motion" in warning for warning in warnings] == [True] * 2
    assert [path.read_bytes() for path in copies] == [newer] * 2


def test_a_name_brings_its_records_back_once_the_profiles_are_lost(copies, home):
    (home / "config/profiles.toml").write_bytes(b"\0" * 500)
    store, _warnings = load()
    assert store.records.of(store.add_person("Léa 🦊")) == LEA


def test_someone_removed_stays_removed_even_with_a_stale_copy(copies):
    store = Store(pytest.fail)
    store.remove_person(store.people.called("Léa 🦊"))
    store.save()
    assert "Léa" not in copies[0].read_text(encoding="utf-8")
    copies[1].write_bytes(SAMPLE)
    store = Store(pytest.fail)
    assert store.records.of(store.add_person("Léa 🦊")).games == 0


def test_ten_years_add_up_to_a_year_of_weeks_and_lose_no_grab():
    record = Record()
    for week in range(520):
        record.add_reaction(500 + week, date(2027, 1, 9) + timedelta(weeks=week))
    assert len(record.reactions) == 52 + 9
    assert [sum(column) for column in zip(*record.reactions.values(), strict=True)] == [
        520,
        sum(range(500, 1020)),
    ]
    assert record.mean_reactions()[-1] == ("2036-W51", 1019)


def test_confusions_rank_the_same_in_whatever_order_the_file_has_them():
    one, other = Record(fooled_by={"7-9": 2, "1-3": 2}), Record(fooled_by={"1-3": 2, "7-9": 2})
    assert one.worst_confusions() == other.worst_confusions() == [(1, 3, 2), (7, 9, 2)]


def test_a_copy_in_an_old_code_page_is_named_and_garbles_no_name(copies):
    store = Store(pytest.fail)
    lea = store.people.called("Léa 🦊")
    store.people.rename(lea, "Léa")
    store.records.submit(lea, "drill", 99)
    copies[0].write_bytes(copies[0].read_text(encoding="utf-8").encode("cp1252"))
    again, (warning,) = load()
    assert again.records.by_key == store.records.by_key and str(copies[0]) in warning
