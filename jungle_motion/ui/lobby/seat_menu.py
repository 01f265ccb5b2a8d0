"""What a player can set at their own seat, a row at a time."""

from collections.abc import Callable
from functools import partial

from jungle_motion.controllers.keyboard import pair_number
from jungle_motion.language import N_, _
from jungle_motion.levels import Level
from jungle_motion.motion.sensitivity import presets
from jungle_motion.play.modes import mode_named
from jungle_motion.play.party.players import Party, Player
from jungle_motion.ui.app import App
from jungle_motion.ui.inputs import Inputs
from jungle_motion.ui.menus.menu import Row, cycled
from jungle_motion.ui.settings.gamepads import rebinding_rows
from jungle_motion.ui.settings.keys import Rebinding
from jungle_motion.ui.sound.cues import Cue

_PRESETS = {
    "feather": N_("A tiny flick"),
    "light": N_("A light flick"),
    "normal": N_("A swing"),
    "firm": N_("A firm swing"),
    "heavy": N_("A hard swing"),
}


def seat_rows(
    app: App,
    party: Party,
    inputs: Inputs,
    player: Player,
    calibrate: Callable[[], None],
    ask_who: Callable[[bool], None],
) -> list[Row]:
    """`ask_who` is told whether the controller is being handed on."""
    keyboard, profile = inputs.keyboard, player.profile
    someone_else = Row(_("Someone else…"), partial(ask_who, True))
    rows = [
        _first_row(app, party, player),
        Row(_("My name…"), partial(ask_who, False)) if player.is_guest else someone_else,
        Row(_("Animal"), None, partial(party.change_animal, player), player.animal.label),
        Row(_("Level"), None, partial(change_level, player), profile.level.label),
    ]
    if player.device.accelerometer:
        rows.append(Row(_("Grab with"), None, partial(_change_grab, player), _grab_name(player)))
    if player.swings:
        rows.append(Row(_("Calibrate"), calibrate))
    if player.controller in keyboard.pairs:
        pair = pair_number(player.controller)
        rows.append(Row(_("Other keys"), lambda: app.open(Rebinding(app, party, keyboard, pair))))
    rows += rebinding_rows(app, party, inputs, player.controller)
    place = str(party.players.index(player) + 1)
    rows.append(Row(_("Seat"), None, partial(party.move, player), place))
    if player.is_guest and player.has_played:
        rows.append(someone_else)
    if not player.sitting_out:
        rows.append(Row(_("Sit out"), partial(_sit_out, player)))
    return rows


def leaving_rows(app: App, party: Party, player: Player, leave: str) -> list[Row]:
    return [
        Row(_("A bot takes over"), partial(_leave, app, party, player, to_a_bot=True)),
        Row(leave, partial(_leave, app, party, player)),
    ]


def change_level(player: Player, step: int) -> None:
    player.person.set_level(cycled(list(Level), player.profile.level, step))


def offers_a_bot(app: App, party: Party, player: Player) -> bool:
    needs_a_rival = party.playing == [player] and mode_named(app.settings.mode).fewest > 1
    return player.ready and needs_a_rival and party.has_a_free_seat


def _first_row(app: App, party: Party, player: Player) -> Row:
    def get_ready() -> None:
        """Flip never takes it back, or someone who keeps pressing would hold up the game."""
        if not (player.ready or player.sitting_out):
            player.ready = True
            app.speakers.play(Cue.READY)
        player.sitting_out = False

    if offers_a_bot(app, party, player):
        return Row(player.label, partial(party.add_bot, Level.EASY), value=_("Play a bot?"))
    state = _("Sitting out") if player.sitting_out else _("Ready!") if player.ready else _("Ready?")
    return Row(player.label, get_ready, value=state)


def _sit_out(player: Player) -> None:
    player.sitting_out, player.ready = True, False


def _leave(app: App, party: Party, player: Player, to_a_bot: bool = False) -> None:
    if to_a_bot:
        party.replace_with_bot(player)
    else:
        party.leave(player)
    app.speakers.play(Cue.LEAVE)


def _grab_name(player: Player) -> str:
    if not player.swings:
        return _("The {name} button").format(name=_(player.device.buttons.grab))
    name = next((name for name, g in presets().items() if g == player.threshold), None)
    return _(_PRESETS.get(name, name)) if name else _("Your own swing")


def _change_grab(player: Player, step: int) -> None:
    """Through the presets, from the lightest to the hardest, and then the button."""
    current = player.threshold if player.swings else None
    thresholds = sorted({*presets().values(), current or presets()["normal"]})
    chosen = cycled([*thresholds, None], current, step)
    player.adjust(grab_with_button=not chosen, threshold_g=chosen or player.sensitivity.threshold_g)
