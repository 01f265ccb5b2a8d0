# ruff: noqa: RUF001
from itertools import combinations

import pytest

from jungle_motion.errors import UserError
from jungle_motion.names import same_name, tidy_name
from jungle_motion.storage.store import Store
from tests.names import NAMES

ALIKE = [
    *(("Léa", f"Léa{unseen}") for unseen in "\u200d\u200c\ufe0f\U000e0061\u2800"),
    ("Léa", "\u200dL\u200ce\u200d\u0301a"),
    ("Jo Ann", "Jo \u200d Ann"),
    ("Léa ❤", "Léa ❤\ufe0f"),
    ("علی\u200cرضا", "علیرضا"),
    ("İpek", "ipek"),
    ("İpek", "İpek".lower()),
    ("ALİ", "Ali"),
    ("IŞIL", "ışıl"),
    ("IRIS", "iris"),
    ("D'Arcy", "D’Arcy"),
    ("Max", "Ｍａｘ"),
    ("Max", "Мах"),
    ("ANNA", "ΑΝΝΑ"),
    ("НАТАША", "наташа"),
]


def flag(region):
    return "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in region) + "\U000e007f"


@pytest.mark.parametrize(("first", "second"), ALIKE, ids=ascii)
def test_a_name_that_looks_like_a_known_one_is_that_person(first, second):
    store = Store(pytest.fail)
    person = store.add_person(first)
    assert store.people.called(second) is person
    with pytest.raises(UserError, match="already"):
        store.add_person(second)


def test_names_that_look_different_are_different():
    others = ["Léa", "Lea", "Sıla", "Sila", "Ilgın", "İlgin", "Вера", "Vera"]
    names = [*NAMES, *others, flag("gbsct"), flag("gbwls")]
    assert [pair for pair in combinations(names, 2) if same_name(*pair)] == []


@pytest.mark.parametrize(
    "name", ["علی\u200cرضا", "ශ්\u200dරී", "👩\u200d🚀", "❤\ufe0f", flag("gbsct")]
)
def test_a_name_keeps_the_joiners_that_shape_it(name):
    assert tidy_name(name) == name


@pytest.mark.parametrize("names", [("Léa", "Léa\u200d"), ("İpek", "ipek")], ids=ascii)
def test_two_people_stored_under_names_that_look_alike_both_open_whole(home, names):
    file = home / "config" / "profiles.toml"
    file.parent.mkdir(parents=True)
    text = 'version = 2\n[a]\nname = "{}"\nlevel = "cub"\n[b]\nname = "{}"\nlevel = "expert"\n'
    file.write_text(text.format(*names), encoding="utf-8")
    store = Store(pytest.fail)
    for score, key in enumerate("ab", 1):
        store.records.submit(store.people.get(key), "drill", score)
    again = Store(pytest.fail)
    people = [again.people.get(key) for key in "ab"]
    found = [(p.name, p.profile.level, again.records.score(p, "drill")) for p in people]
    assert found == [(names[0], "cub", 1), (names[1], "expert", 2)]
