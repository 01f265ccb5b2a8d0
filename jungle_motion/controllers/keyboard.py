"""The keyboard: a flip key and a grab key for each of eight players, and the host's menu keys.

Keys go by their place (SDL's scancodes), so every layout plays the same. A player pauses by holding
their flip key.
"""

from collections.abc import Callable, Sequence

import pygame

from jungle_motion.controllers.held_flip import HeldFlips
from jungle_motion.controllers.key_labels import KeyLabels
from jungle_motion.controllers.sdl import SdlEvents
from jungle_motion.controllers.source import Source
from jungle_motion.devices import MENU_KEYS, ButtonNames, Device
from jungle_motion.events import Button, Connected, Control, ControllerEvent

BACKSPACE = "\b"
_LONGEST_PASTE = 1000
_REPEAT = (400, 60)  # While typing, a held key repeats after and every so many milliseconds.
_MENU = {
    pygame.KSCAN_UP: Control.UP,
    pygame.KSCAN_DOWN: Control.DOWN,
    pygame.KSCAN_LEFT: Control.LEFT,
    pygame.KSCAN_RIGHT: Control.RIGHT,
    pygame.KSCAN_RETURN: Control.FLIP,
    pygame.KSCAN_KP_ENTER: Control.FLIP,
    pygame.KSCAN_BACKSPACE: Control.GRAB,
    pygame.KSCAN_ESCAPE: Control.PAUSE,
}
# Modifiers set off sticky keys and the desktop's shortcuts; locks have no plain up and down.
_UNFIT = ("shift", "ctrl", "alt", "gui", "meta", "super", "lock", "mode", "unknown", "print")
SCANCODES: dict[str, int] = {
    name: code
    for constant, code in vars(pygame).items()
    if (name := constant.removeprefix("KSCAN_").lower()) != constant.lower()
    and code not in _MENU
    and not any(word in name for word in _UNFIT)
}


def pair_name(number: int) -> str:
    return f"keys-{number + 1}"


def pair_number(controller: str) -> int:
    return int(controller.removeprefix("keys-")) - 1


class Keyboard(Source):
    def __init__(self, pairs: Sequence[tuple[str, str]], sdl: SdlEvents) -> None:
        self._sdl, self._pumped = sdl, sdl.subscribe()
        self.held: set[int] = set()
        self.capture: Callable[[str | None], None] | None = None  # takes the next key instead
        self.composing = ""  # what an input method has so far, such as kana that await their kanji
        self._labels: KeyLabels | None = None
        self._typist: Callable[[str], None] | None = None
        self._held_before_typing: set[int] = set()
        self.bind(pairs)

    def bind(self, pairs: Sequence[tuple[str, str]]) -> None:
        """Raises KeyError for a name that is not in SCANCODES."""
        self.pairs = {
            pair_name(number): (SCANCODES[flip], SCANCODES[grab])
            for number, (flip, grab) in enumerate(pairs)
        }
        self._announced, self._held_flips = False, HeldFlips()
        self._controls = {code: (MENU_KEYS, control) for code, control in _MENU.items()}
        for controller, (flip, grab) in self.pairs.items():
            self._controls |= {flip: (controller, Control.FLIP), grab: (controller, Control.GRAB)}

    def start_typing(self, typist: Callable[[str], None]) -> None:
        """From now on the players' keys are letters. `typist` gets text, and BACKSPACE."""
        self._typist, self._held_before_typing = typist, set(self.held)
        self._tell_sdl()

    def stop_typing(self) -> None:
        self._typist = None
        self._tell_sdl()

    def _tell_sdl(self) -> None:
        """Text input is on only while typing, or an input method would swallow players' keys."""
        self.composing = ""
        if self._typist:
            pygame.key.start_text_input()
            pygame.key.set_repeat(*_REPEAT)
        else:
            pygame.key.stop_text_input()
            pygame.key.set_repeat()

    def poll(self) -> list[ControllerEvent]:
        buttons = [button for event, t in self._pumped() for button in self._read(event, t)]
        for button in buttons:
            if button.controller != MENU_KEYS:
                self._held_flips.note(button)
        buttons += self._held_flips.pauses(self._sdl.pumped_at)
        if self._announced:
            return [*buttons]
        self._announced = True
        return [
            *(Connected(self._sdl.clock(), self._device(pair)) for pair in self.pairs),
            *buttons,
        ]

    def _device(self, pair: str) -> Device:
        names = ButtonNames(*map(self._label, self.pairs[pair]))
        return Device(pair, "keys", names, needs_focus=True)

    def _read(self, event: pygame.Event, t: float) -> list[Button]:
        if event.type == pygame.KEYMAPCHANGED:
            self._labels, self._announced = None, False
        elif event.type == pygame.WINDOWSHOWN:  # SDL may have started afresh.
            self._tell_sdl()
        self._held_before_typing &= self.held
        if self._typist and not self._held_before_typing:
            self._read_text(event, self._typist)
        if event.type not in (pygame.KEYDOWN, pygame.KEYUP):
            return []
        code, down = event.scancode, event.type == pygame.KEYDOWN
        repeated = down == (code in self.held)
        if not repeated:
            self.held ^= {code}
        if down and self._typist and self._is_for_typing(code):
            if typed := self._typed_without_text(event, repeated):
                self._typist(typed)
            return []
        if repeated:
            return []
        if down and self.capture and code != pygame.KSCAN_ESCAPE:
            self.capture(_name_of(code))
            return []
        return [Button(t, *self._controls[code], down)] if code in self._controls else []

    def _read_text(self, event: pygame.Event, typist: Callable[[str], None]) -> None:
        if event.type == pygame.TEXTEDITING:
            self.composing = event.text
        elif event.type == pygame.TEXTINPUT:
            self.composing = ""
            typist(event.text)

    def _is_for_typing(self, code: int) -> bool:
        """An input method uses Enter, Esc and the arrows too, until it has finished a word."""
        return bool(self.composing) or code == pygame.KSCAN_BACKSPACE or code not in _MENU

    def _typed_without_text(self, key: pygame.Event, repeated: bool) -> str:
        """SDL sends no text for Backspace, or for pasting."""
        if self.composing:
            return ""
        if key.scancode == pygame.KSCAN_BACKSPACE:
            return BACKSPACE
        return "" if repeated else _pasted(key)

    def labels(self, controller: str) -> tuple[str, str] | None:
        """What is printed on a pair's flip and grab keys."""
        pair = self.pairs.get(controller)
        return pair and (self._label(pair[0]), self._label(pair[1]))

    def _label(self, code: int) -> str:
        self._labels = self._labels or KeyLabels()
        return self._labels.of(code, _name_of(code) or "?")


def _pasted(key: pygame.Event) -> str:
    pastes = getattr(key, "key", 0) == pygame.K_v and key.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    try:
        return pygame.scrap.get_text()[:_LONGEST_PASTE] if pastes else ""
    except (pygame.error, UnicodeDecodeError):  # The clipboard holds something else.
        return ""


def _name_of(code: int) -> str | None:
    return next((name for name, known in SCANCODES.items() if known == code), None)
