"""A slip in settings.toml or profiles.toml costs only its own value."""

import re
from pathlib import Path

import pytest
from msgspec.structs import asdict, replace

from jungle_motion.storage.settings import Settings
from jungle_motion.storage.store import Store

SAMPLES = Path(__file__).parents[1] / "samples"
PROFILES = (SAMPLES / "profiles-v2.toml").read_text(encoding="utf-8")
SETTINGS = (SAMPLES / "settings-v1.toml").read_text(encoding="utf-8")
LEA = "person-3fa9c1d0"


@pytest.fixture
def load(home, monkeypatch):
    """Gives the store and its warnings, having checked that nothing is lost or said twice."""
    monkeypatch.setattr("os.fsync", lambda _file: None)
    folder = home / "config"
    folder.mkdir(parents=True)

    def load(name, text):
        data = text if isinstance(text, bytes) else text.encode()
        (folder / f"{name}.toml").write_bytes(data)
        warnings = []
        store = Store(warnings.append)
        assert data in [file.read_bytes() for file in folder.iterdir()]
        if aside := list(folder.glob("*.damaged-*")):
            again = Store(pytest.fail)
            assert again.settings == store.settings
            assert again.people.tables() == store.people.tables()
            aside[0].unlink()
        return store, warnings

    return load


def without_each(marks, text):
    """The text with one mark left out, for each mark outside a comment, and that mark's line."""
    for mark in re.finditer(rf"^#.*|([{re.escape(marks)}])", text, re.MULTILINE):
        if mark[1]:
            yield text[: mark.start()] + text[mark.end() :], text.count("\n", 0, mark.start()) + 1


def test_any_missing_quote_or_bracket_leaves_everyone_their_name_and_other_values(load):
    def values(store):
        tables = store.people.tables().items()
        return {
            (key, name): value for key, table in tables for name, value in asdict(table).items()
        }

    whole = values(load("profiles", PROFILES)[0])
    for text, line in without_each('"[]', PROFILES):
        store, (warning,) = load("profiles", text)
        assert f"profiles.toml, line {line}: " in warning
        assert [person.name for person in store.people] == ["Frog", "Léa 🦊", "Papi"]
        changed = [name for (key, name), v in values(store).items() if whole[key, name] != v]
        assert changed in ([], [text.split("\n")[line - 1].split()[0]])
        assert values(store).keys() == whole.keys()


def test_no_lost_character_or_line_in_one_persons_table_costs_anyone_else(load):
    def others(store):
        return {k: t for k, t in store.people.tables().items() if k.startswith(("frog", "Papi"))}

    whole = others(load("profiles", PROFILES)[0])
    start, end = PROFILES.index("[person-"), PROFILES.index("\n# Added")
    cuts = [(at, at + 1) for at in range(start, end)]
    cuts += [line.span() for line in re.compile(".+\n").finditer(PROFILES, start, end)]
    for first, last in cuts:
        assert others(load("profiles", PROFILES[:first] + PROFILES[last:])[0]) == whole


@pytest.mark.parametrize("typed", ['"Zoé', 'Zoé"', "Zoé", "“Zoé”", "« Zoé »", '"Zoé  # six'])
def test_a_name_without_its_straight_quotes_is_kept(load, typed):
    store, (warning,) = load("profiles", PROFILES.replace('"Léa 🦊"', typed))
    assert "line 15: " in warning
    assert store.people.get(LEA).name == "Zoé"


@pytest.mark.parametrize("name", ["Mémé", "Jean Paul"])
def test_a_heading_that_needs_quotes_is_a_person_who_can_be_removed(load, name):
    store, (_warning,) = load("profiles", f'{PROFILES}\n[{name}]\nlevel = "cub"\n')
    assert store.people.called(name).profile.level == "cub"
    store.remove_person(store.people.called(name))
    store.save()
    assert len(Store(pytest.fail).people) == 3


def test_a_file_with_a_missing_quote_is_never_overwritten(load, home):
    text = PROFILES.replace('🦊"', "🦊")
    store, (warning,) = load("profiles", text)
    store.add_person("Zoé")
    store.save()
    assert "line 15: " in warning and "changes are not saved" in warning
    assert (home / "config" / "profiles.toml").read_text(encoding="utf-8") == text


def test_a_table_copied_with_its_heading_changes_nobody(load):
    whole = load("profiles", PROFILES)[0].people.tables()
    store, (warning,) = load("profiles", f'{PROFILES}[{LEA}]\nname = "Zoé"\nanimal = "frog"\n')
    assert f'"{LEA}" already exists' in warning
    assert store.people.tables() == whole


def test_zeros_from_a_power_cut_cost_nobody(load):
    store, (_warning,) = load("profiles", PROFILES + "\0" * 500)
    assert len(store.people) == 3


def test_a_name_in_an_old_code_page_is_pointed_out_and_garbles_no_other(load):
    data = PROFILES.encode() + '[new]\nname = "Łukasz"\n'.encode("cp1250")
    store, (warning,) = load("profiles", data)
    assert "line 32: this is not UTF-8" in warning
    assert store.people.get("new").name == "\N{REPLACEMENT CHARACTER}ukasz"
    assert store.people.get(LEA).name == "Léa 🦊"


def test_any_missing_mark_in_the_settings_costs_only_its_own_value(load):
    whole = load("settings", SETTINGS)[0].settings
    for text, line in without_each('"[]=,', SETTINGS):
        store, warnings = load("settings", text)
        name = re.findall(r"^(\w+) =", "\n".join(SETTINGS.split("\n")[:line]), re.MULTILINE)[-1]
        lost = {} if name == "version" else {name: getattr(Settings(), name)}
        assert store.settings in (whole, replace(whole, **lost))
        assert warnings or store.settings == whole


def test_a_mode_that_lacks_a_quote_is_still_played(load):
    store, (_warning,) = load("settings", 'mode = "classic\npace_ms = 900\n')
    assert store.settings == Settings(mode="classic", pace_ms=900)


def test_a_repeated_list_leaves_the_first(load):
    whole = load("settings", SETTINGS)[0].settings
    store, (_warning,) = load("settings", f'{SETTINGS}packs = [\n  "expert",\n]\nphones = true\n')
    assert store.settings == replace(whole, phones=True)


def test_a_newer_file_with_a_slip_is_left_alone(load):
    store, (warning,) = load("settings", 'version = 2\nmode = "classic\n')
    assert "left as it is" in warning and store.settings == Settings()
