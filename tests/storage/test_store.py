import errno
import json
import os
import random
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import msgspec
import numpy as np
import pytest

from jungle_motion.language import set_language
from jungle_motion.levels import Level
from jungle_motion.referee.setup import Flipping
from jungle_motion.rules.options import Ending, Pack
from jungle_motion.storage.profiles import Profile
from jungle_motion.storage.settings import DEFAULT_KEYS, Handicaps, Settings
from jungle_motion.storage.store import Store
from jungle_motion.storage.values import spell
from tests.storage.mangling import RESAVINGS, mangled_toml
from tests.systems import linux_only

SAMPLES = Path(__file__).parents[1] / "samples"
SETTINGS_TEXT = (SAMPLES / "settings-v1.toml").read_text()
PROFILES_TEXT = (SAMPLES / "profiles-v1.toml").read_text()
SETTINGS = Settings(
    mode="custom",  # as in any file from before there were modes
    packs=(Pack.BASE, Pack.FIFTH_COLOUR),
    short_game=True,
    ending=Ending.TWO_LEFT,
    two_hands=True,
    colour_until_covered=True,
    winner_chooses=True,
    topples=True,
    flipping=Flipping.BY_HAND,
    pace_ms=1200,
    handicaps=Handicaps.BY_LEVEL,  # The sample has "adaptive".
    language="fr",
    full_screen=True,
    display=1,
    screen_lag_ms=40,
    reduced_motion=True,
    card_help=False,
    effects_volume=0.25,
    drums_volume=0.75,
    rumble=False,
    plain_open=True,
    keys=(("q", "w"), *DEFAULT_KEYS[1:]),
)
PROFILES = {
    "tiger": Profile(level=Level.EXPERT),
    "frog": Profile(
        level=Level.CUB,
        reaction_ms=1100,
        threshold_g=1.25,
        usual_strength_g=2.5,
        grab_with_button=True,
    ),
}


@pytest.fixture
def folder(home):
    (home / "config").mkdir(parents=True)
    return home / "config"


@pytest.fixture
def settings(folder):
    (folder / "settings.toml").write_text(SETTINGS_TEXT)
    return folder / "settings.toml"


@pytest.fixture
def profiles(folder):
    (folder / "profiles.toml").write_text(PROFILES_TEXT)
    return folder / "profiles.toml"


def load():
    warnings = []
    return Store(warnings.append), warnings


def left_alone(path, warning):
    return warning.startswith(str(path)) and "left as it is" in warning


def load_cleanly():
    return Store(pytest.fail)


def test_a_first_start_has_defaults_and_writes_nothing(home):
    store = load_cleanly()
    assert (store.settings, store.people.tables()) == (Settings(), {})
    assert not home.exists()


@pytest.mark.parametrize("language", ["en", "fr"])
def test_new_files_hold_every_value_with_comments(folder, language):
    set_language(language)
    store = load_cleanly()
    store.settings = SETTINGS
    store.add_person("Léa").adjust("remote", threshold_g=1.0)
    store.save()
    again = load_cleanly()
    assert (again.settings, again.people.tables()) == (SETTINGS, store.people.tables())
    text = (folder / "settings.toml").read_text(encoding="utf-8")
    assert list(tomllib.loads(text)) == ["version", *Settings.__struct_fields__]
    assert all(re.search(f"^#.*\n{name} =", text, re.M) for name in Settings.__struct_fields__)


RETYPINGS = {how: save for how, save in RESAVINGS.items() if how != "old Notepad"} | {
    "capitals": lambda text: re.sub('"[^"]*"', lambda word: word[0].upper(), text).encode(),
    "quoted numbers": lambda text: re.sub(r"= ([\d.]+)", r'= "\1"', text).encode(),
    "no version": lambda text: text.replace("version = 1", "").encode(),
}


@pytest.mark.parametrize("resave", RETYPINGS.values(), ids=RETYPINGS)
def test_version_1_opens_however_it_was_saved(settings, profiles, resave):
    settings.write_bytes(resave(SETTINGS_TEXT))
    profiles.write_bytes(resave(PROFILES_TEXT))
    store = load_cleanly()
    assert (store.settings, store.people.tables()) == (SETTINGS, PROFILES)
    store.settings.display = 2
    store.save()
    assert load_cleanly().settings == store.settings


def test_a_save_changes_only_what_changed(settings, profiles):
    mine = (
        SETTINGS_TEXT.replace("= 1200", "=   1200  # for Léa") + "wallpaper = 3\n[extra]\na = 1\n"
    )
    settings.write_text(mine, encoding="utf-8")
    untouched = profiles.stat().st_ino
    store = load_cleanly()
    store.settings.pace_ms = 900
    store.save()
    assert settings.read_text(encoding="utf-8") == mine.replace("1200", "900")
    assert profiles.stat().st_ino == untouched


def test_an_edit_made_while_the_game_runs_survives(settings):
    store = load_cleanly()
    settings.write_text(SETTINGS_TEXT.replace("1200", "2000"))
    store.settings.rumble = True
    store.save()
    assert load_cleanly().settings == msgspec.structs.replace(SETTINGS, pace_ms=2000, rumble=True)


def test_a_file_ruined_while_the_game_runs_is_left_until_it_is_mended(settings):
    store, warnings = load()
    settings.write_text("oops")
    store.settings.rumble = True
    store.save()
    assert (settings.read_text(), len(warnings)) == ("oops", 1)
    settings.write_text(SETTINGS_TEXT)
    store.save()
    assert load_cleanly().settings == store.settings


@pytest.mark.parametrize(
    "text",
    ["[frog]\nthreshold_g = 2", "frog = {threshold_g = 2}", "frog.threshold_g = 2\n[mod]\na = 1"],
)
def test_profiles_in_any_toml_layout(profiles, text):
    profiles.write_text(text)
    store = load_cleanly()
    frog = store.people.get("frog")
    assert frog.profile == Profile(threshold_g=2)
    frog.profile.level = Level.EASY
    frog.adjust("phone", usual_strength_g=np.float64(4.5))
    store.add_person("Léa").profile.reaction_ms = 500
    store.save()
    assert load_cleanly().people.tables() == store.people.tables()
    store.remove_person(frog)
    store.save()
    assert [person.name for person in load_cleanly().people] == ["Léa"]


@pytest.mark.parametrize(
    ("name", "good", "bad", "cause"),
    [
        ("pace_ms", "1200", "12", "cannot be 12 (it takes: a whole number from 400 to 3000)"),
        ("effects_volume", "0.25", "nan", "cannot be NaN"),
        ("ending", '"two-left"', '"never"', '"first", "two-left"'),
        ("rumble", "rumble = false", "rumble = 1979-05-27", "true, false"),
        ("packs", '["base", "fifth-colour"]', "[]", "at least one pack"),
        ("packs", '"fifth-colour"]', '"children"]', "cannot be mixed"),
        ("keys", '["q", "w"],', "", "8 pairs, not 7"),
        ("keys", '["q", "w"]', '["q", "I"]', '"i" is used twice'),
        ("keys", '["q", "w"]', '["q", ";"]', '";" is not a name'),
        ("keys", '["q", "w"]', '["q"]', "pairs such as"),
    ],
)
def test_one_bad_value_costs_only_itself(settings, name, good, bad, cause):
    text = SETTINGS_TEXT.replace(good, bad) + "# mine\n"
    settings.write_text(text)
    store, (warning,) = load()
    line = text[: text.index(f"\n{name} =")].count("\n") + 2
    assert warning.startswith(f"{settings}, line {line}: ")
    assert cause in warning
    assert settings.with_name("settings.damaged-1.toml").read_text() == text
    expected = msgspec.structs.replace(SETTINGS, **{name: getattr(Settings(), name)})
    assert store.settings == load_cleanly().settings == expected
    assert settings.read_text().endswith("# mine\n")


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ('["045E:028E", "x", "y", "none"]', None),
        ('["045e:028e", "x", "x", "none"]', "three different buttons"),
        ('["1", "a", "b", "x"], ["1", "a", "b", "y"]', "named once"),
        ('["045e:028e", "x"]', "rows such as"),
    ],
)
def test_a_gamepads_buttons(settings, rows, cause):
    settings.write_text(f"{SETTINGS_TEXT}gamepad_buttons = [{rows}]\n")
    store, warnings = load()
    assert [cause in warning for warning in warnings] == [True] * bool(cause)
    kept = () if cause else (("045e:028e", "x", "y", "none"),)
    assert store.settings == msgspec.structs.replace(SETTINGS, gamepad_buttons=kept)


def test_a_mistyped_mode_is_told_what_a_name_is_like(settings):
    settings.write_text('mode = "family."')
    _, (warning,) = load()
    assert "a name of letters a to z" in warning


def test_a_profile_that_is_no_table(profiles):
    profiles.write_text('tiger = "expert"\n[frog]\nlevel = "cub"')
    _, (warning,) = load()
    assert "line 1: `tiger` must be a table" in warning
    assert load_cleanly().people.get("frog").profile.level is Level.CUB


def test_each_damaged_file_is_set_aside_under_a_fresh_name(settings):
    damaged = [b'mode = "family"\npace_ms = %d' % pace for pace in (1, 2, 3)]
    for n, data in enumerate(damaged, 1):
        settings.write_bytes(data)
        store, (warning,) = load()
        assert f"set aside as settings.damaged-{n}.toml" in warning
        assert store.settings == load_cleanly().settings == Settings()
    assert [path.read_bytes() for path in sorted(settings.parent.glob("*damaged*"))] == damaged


@pytest.mark.parametrize("data", [b"= = 3", b"\x89PNG\0\0", b"#" * 2**21], ids=len)
def test_what_is_not_toml_is_named_and_left_as_it_is(settings, data):
    settings.write_bytes(data)
    store, warnings = load()
    store.settings.rumble = False
    store.save()
    assert [left_alone(settings, warning) for warning in warnings] == [True]
    assert settings.read_bytes() == data


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        ("pace = 900", "did you mean `pace_ms`?"),
        ("Full-Screen = true", "did you mean `full_screen`?"),
        ("[game]\npace_ms = 900", "line 2: `pace_ms` has no effect under [game]"),
        ("", "empty"),
    ],
)
def test_a_likely_slip_is_pointed_out_and_left(settings, text, remark):
    settings.write_text(text)
    _, (warning,) = load()
    assert remark in warning
    assert settings.read_text() == text


@pytest.mark.parametrize("arrives_late", [False, True])
def test_a_newer_file_is_refused_by_name_and_left_alone(settings, arrives_late):
    newer = 'version = 2\npace_ms = "brisk"\ndisplay = 3\n'
    settings.write_text(SETTINGS_TEXT if arrives_late else newer)
    store, warnings = load()
    assert store.settings.display != 3
    settings.write_text(newer)
    for pace in (800, 900):
        store.settings.pace_ms = pace
        store.save()
    (warning,) = warnings
    assert f"{settings}: written by a newer Jungle Motion (format 2" in warning
    assert settings.read_text() == newer


def test_a_folder_that_cannot_be_made_gives_one_warning_and_a_later_save_catches_up(home):
    home.write_text("in the way")
    store, warnings = load()
    for pace in (800, 900):
        store.settings.pace_ms = pace
        store.save()
    home.unlink()
    store.save()
    assert (len(warnings), load_cleanly().settings.pace_ms) == (1, 900)


def test_a_damaged_file_that_cannot_be_set_aside_is_not_overwritten(settings, monkeypatch):
    def read_only(*_):
        raise OSError(errno.EROFS, "")

    monkeypatch.setattr("shutil.copyfile", read_only)
    settings.write_text("display = 2\npace_ms = 1")
    store, warnings = load()
    store.settings.rumble = False
    store.save()
    assert (store.settings.display, settings.read_text()) == (2, "display = 2\npace_ms = 1")
    assert "left as it is" in warnings[0]
    assert "read-only" in warnings[1]


@pytest.mark.parametrize(
    "make", ["mkdir", pytest.param("mkfifo", marks=linux_only("a named pipe"))]
)
def test_what_is_not_a_file_is_left_alone(folder, make):
    getattr(os, make)(folder / "settings.toml")
    before = (folder / "settings.toml").stat()
    store, warnings = load()
    store.settings.rumble = False
    store.save()
    assert len(warnings) == 1
    assert (folder / "settings.toml").stat() == before


@linux_only("symbolic links and file modes")
def test_a_link_and_its_permissions_stay(settings, tmp_path):
    real = settings.rename(tmp_path / "dotfile.toml")
    real.chmod(0o600)
    settings.symlink_to(real)
    store = load_cleanly()
    store.settings.pace_ms = 900
    store.save()
    assert "pace_ms = 900" in real.read_text()
    assert real.stat().st_mode & 0o777 == 0o600


def test_a_killed_games_draft_goes(settings):
    (draft := settings.with_name(".settings.toml.1.draft")).touch()
    store = load_cleanly()
    store.settings.pace_ms = 900
    store.save()
    assert not draft.exists()


def test_the_game_never_saves_what_it_would_refuse(settings):
    store = load_cleanly()
    store.settings.packs, store.settings.display = (), 2
    store.save()
    assert load_cleanly().settings == msgspec.structs.replace(SETTINGS, display=2)


def test_loading_needs_no_heavy_library(settings, profiles):
    program = (
        "import sys; from jungle_motion.storage.store import Store; Store(sys.exit).save();"
        "assert not {'charset_normalizer', 'pygame', 'numpy'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize(
    "seed", [*range(20), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(20, 300))]
)
def test_fuzzing_never_raises_and_never_loses_a_file(settings, profiles, seed):
    chance = random.Random(seed)
    written = {
        settings: mangled_toml(SETTINGS_TEXT, chance),
        profiles: mangled_toml(
            (SAMPLES / f"profiles-v{1 + seed % 2}.toml").read_text(encoding="utf-8"), chance
        ),
    }
    for path, data in written.items():
        path.write_bytes(data)
    store, warnings = load()
    assert all(warning.isprintable() for warning in warnings)
    for path, data in written.items():
        assert data in [each.read_bytes() for each in path.parent.glob(f"{path.stem}*")]
    store.settings.pace_ms = 999
    for person in [*store.people, store.add_person("Newcomer")]:
        person.profile.reaction_ms = 999
        person.adjust("phone", threshold_g=2.0)
    store.save()
    again, _ = load()
    if left := [path for path in written if any(left_alone(path, line) for line in warnings)]:
        assert [path.read_bytes() for path in left] == [written[path] for path in left]
    if settings not in left:
        assert again.settings == store.settings
    if profiles not in left:
        assert again.people.tables() == store.people.tables()


@pytest.mark.parametrize("kind", [Settings, Profile])
def test_the_manual_gives_every_key_and_its_default(kind):
    manual = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")
    for name, default in msgspec.structs.asdict(kind()).items():
        shown = re.search(rf"^\| `{name}` \| `(.*?)(…\])?` \|", manual, re.MULTILINE)[1]
        assert json.dumps(spell(default)).startswith(shown)
