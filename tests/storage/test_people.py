import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jungle_motion.animals import Animal
from jungle_motion.errors import UserError
from jungle_motion.language import set_language
from jungle_motion.levels import Level
from jungle_motion.names import LONGEST_NAME, letters, short_name, tidy_name
from jungle_motion.storage.profiles import Profile, Sensitivity
from jungle_motion.storage.store import Store
from tests.names import NAMES

SAMPLES = Path(__file__).parents[1] / "samples"
V1, V2 = ((SAMPLES / f"profiles-v{n}.toml").read_text(encoding="utf-8") for n in (1, 2))


@pytest.fixture
def file(home):
    (home / "config").mkdir(parents=True)
    return home / "config" / "profiles.toml"


def opened(file, text=None):
    if text is not None:
        file.write_text(text, encoding="utf-8")
    return Store(pytest.fail)


def names(store):
    return [person.name for person in store.people]


def test_version_2_opens_whole(file):
    store = opened(file, V2)
    frog, lea, papi = store.people
    assert names(store) == ["Frog", "Léa 🦊", "Papi"]
    assert lea.profile == Profile(
        name="Léa 🦊",
        animal=Animal.PANDA,
        level=Level.EXPERT,
        reaction_ms=540,
        controller="00:1F:32:AA:BB:01",
    )
    assert lea.sensitivity("remote") == Sensitivity(0.9, 1.6)
    assert lea.sensitivity("phone") == Sensitivity()
    assert frog.sensitivity("phone") == Sensitivity(2.0, 4.0)
    assert papi.sensitivities == {"gamepad": Sensitivity(1.5)}
    store.save()
    assert file.read_text(encoding="utf-8") == V2


def test_version_1_becomes_people_named_after_their_animals(file):
    store = opened(file, V1)
    frog, _tiger = store.people
    assert (names(store), frog.favourite) == (["Frog", "Tiger"], Animal.FROG)
    assert frog.sensitivity("remote") == frog.sensitivity("nunchuk") == Sensitivity(1.25, 2.5, True)
    set_language("fr")
    assert names(store) == ["Grenouille", "Tigre"]


def test_the_migration_keeps_every_value_comment_and_unknown_key(file):
    mine = (
        V1.replace("[frog]", "# Léa, six\n[frog]  # left-handed")
        .replace("= 1.25", "= 1.25  # tiny flicks")
        .replace("[panda]", "# kept for Mamie\n[panda]")
        .replace("[hippo]", '[hippo]\nhat = "red"')
    ) + "\n# not the game's\n[mod]\na = 1\n"
    store = opened(file, mine)
    assert names(store) == ["Frog", "Hippo", "Panda", "Tiger"]
    store.people.rename(store.people.get("frog"), "Léa")
    store.save()
    text = file.read_text(encoding="utf-8")
    assert all(line in text.splitlines() for line in mine.splitlines() if "#" in line)
    before, after = tomllib.loads(mine), tomllib.loads(text)
    kept = {key: before[key] for key in ("hippo", "panda", "tiger", "mod")}
    assert after == {"version": 2, "frog": before["frog"] | {"name": "Léa"}, **kept}
    assert opened(file).people.tables() == store.people.tables()


def test_removing_someone_leaves_the_others_and_their_comments(file):
    store = opened(file, V2)
    store.remove_person(store.people.called("léa 🦊"))
    store.save()
    text = file.read_text(encoding="utf-8")
    assert text == V2[: V2.index("[person-")] + V2[V2.index("# Added by hand") :]
    store.remove_person(store.people.called("Papi"))
    store.save()
    assert names(opened(file)) == ["Frog"]


def test_edits_made_while_the_game_runs_survive(file):
    store = opened(file, V2)
    file.write_text('version = 2\n[Zoe]\nlevel = "cub"\n')
    store.people.called("Léa 🦊").adjust("phone", threshold_g=3.0)
    store.save()
    again = opened(file)
    assert names(again) == ["Léa 🦊", "Zoe"]
    assert set(again.people.called("Léa 🦊").sensitivities) == {"remote", "phone"}


@pytest.mark.parametrize(
    ("good", "bad", "line"),
    [("0.9", "90", 23), ("= 1.5", '= "soft"', 30), ('"Léa 🦊"', "7", 15), ('"panda"', '"yak"', 16)],
)
def test_a_bad_value_is_named_with_its_line_and_costs_nobody_their_place(file, good, bad, line):
    file.write_text(V2.replace(good, bad), encoding="utf-8")
    warnings = []
    assert len(Store(warnings.append).people) == len(opened(file).people) == 3
    assert [f"line {line}: " in warning for warning in warnings] == [True]


def test_any_name_is_saved_as_it_was_typed(file):
    store = opened(file)
    for name in NAMES:
        store.records.submit(store.add_person(name), "drill", 1)
    again = opened(file)
    assert sorted(names(again)) == sorted(NAMES)
    assert sorted(record.name for record in again.records.by_key.values()) == sorted(NAMES)


@pytest.mark.parametrize("typed", ["", "  ", "\u200b\u202e", "\u3164", " LÉA ", "Le\u0301a"])
def test_an_empty_or_taken_name_is_refused(file, typed):
    store = opened(file)
    store.add_person("Léa")
    with pytest.raises(UserError):
        store.add_person(typed)
    assert names(store) == ["Léa"]


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.text(st.characters(), max_size=80))
def test_a_tidy_name_is_one_short_line_that_stays_as_it_is(typed):
    name = tidy_name(typed)
    assert tidy_name(name) == name
    assert len(name.splitlines()) <= 1
    assert "\0" not in name
    assert len(letters(name)) <= LONGEST_NAME
    assert len(letters(short_name(name))) <= 15


def test_long_names_that_differ_at_the_end_are_told_apart():
    assert short_name("Marie-Charlotte Jr.") == "Marie-Cha…Jr."
    assert short_name("Marie-Charlotte Sr.") == "Marie-Cha…Sr."


def test_a_very_deep_heading_does_not_stop_the_game(file):
    opened(file, V2)
    file.write_text(f'{V2}\n[{"a." * 100_000}a]\nlevel = "cub"\n', encoding="utf-8")
    warnings = []
    assert names(Store(warnings.append)) == ["Frog", "Léa 🦊", "Papi"]
    assert ["line 32: " in warning for warning in warnings] == [True]
