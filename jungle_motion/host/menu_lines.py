"""What the totem says for a row of the main menus, when it reads them aloud."""

from jungle_motion.host.lines import Line
from jungle_motion.language import _

# By the row's English label.
ROWS = {
    "Play": Line.ROW_PLAY,
    "Resume": Line.ROW_RESUME,
    "Add a bot": Line.ROW_ADD_A_BOT,
    "Phones": Line.ROW_PHONES,
    "Mode: {mode}": Line.ROW_MODE,
    "More…": Line.ROW_MORE,
    "Seats": Line.ROW_SEATS,
    "Calibrate": Line.ROW_CALIBRATE,
    "People": Line.ROW_PEOPLE,
    "Tutorial": Line.ROW_TUTORIAL,
    "Replays": Line.ROW_REPLAYS,
    "Settings": Line.ROW_SETTINGS,
    "Quit": Line.ROW_QUIT,
    "Play on": Line.ROW_PLAY_ON,
    "Instant replay": Line.ROW_INSTANT_REPLAY,
    "Card guide": Line.ROW_CARD_GUIDE,
    "Undo the last verdict": Line.ROW_UNDO,
    "Leave the game": Line.ROW_LEAVE_GAME,
    "Rematch": Line.ROW_REMATCH,
    "Best moments": Line.ROW_BEST_MOMENTS,
    "Lobby": Line.ROW_LOBBY,
    "Cards": Line.ROW_CARDS,
    "Rules": Line.ROW_RULES,
    "Pace and fairness": Line.ROW_PACE,
    "Screen and sound": Line.ROW_SCREEN_AND_SOUND,
    "Controllers": Line.ROW_CONTROLLERS,
    "Gamepads": Line.ROW_GAMEPADS,
    "Keys": Line.ROW_KEYS,
    "Language": Line.ROW_LANGUAGE,
    "Speech": Line.ROW_SPEECH,
    "Music": Line.ROW_MUSIC,
    "Effects": Line.ROW_EFFECTS,
    "Read menus aloud": Line.ROW_READ_MENUS,
    "Family": Line.ROW_FAMILY,
    "Classic": Line.ROW_CLASSIC,
    "Little ones": Line.ROW_LITTLE_ONES,
    "Chaos": Line.ROW_CHAOS,
    "Cup": Line.ROW_CUP,
    "Teams": Line.ROW_TEAMS,
    "Ladder": Line.ROW_LADDER,
    "Drill": Line.ROW_DRILL,
    "Challenges": Line.ROW_CHALLENGES,
    "Custom": Line.ROW_CUSTOM,
}


def line_for_row(label: str) -> Line | None:
    """`label` is as it is shown. One that ends in a blank is known by its start."""
    for english, line in ROWS.items():
        start, blank, _name = _(english).partition("{")
        if label.startswith(start) if blank else label == start:
            return line
    return None
