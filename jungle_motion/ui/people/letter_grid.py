"""The keys of the keyboard on the screen, and a cursor that a D-pad moves over them."""

from enum import Enum, auto

from jungle_motion.names import letters

COLUMNS = 12
# ruff: noqa: RUF001
ALPHABETS = {
    "ABC": "abcdefghijklmnopqrstuvwxyz-'.éèëïç23",
    "ÀÉÖ": "àáâäãåæçèéêìíîñòóôöõøœùúûüýßłšžčğşıİ",
    "ΑΒΓ": "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐ-",
    "АБВ": "абвгдеёжзийклмнопрстуфхцчшщыьэюяієїъ",
    "אבג": "אבגדהוזחטיכךלמםנןסעפףצץקרשת׳״-.12345",
    "أبت": "ابتثجحخدذرزسشصضطظعغفقكلمنهويىةأإآءؤئ",
    "123🦊": "1234567890!?🦊🐱🐶🐰🦄🦁🐻🐧🦋🐢🦖🐙🌟🌈🔥🌸🍓🍕⚽🎸🚀👑😎💜",
}


class Action(Enum):
    ALPHABET = auto()
    CAPITAL = auto()
    SPACE = auto()
    DELETE = auto()
    CANCEL = auto()
    DONE = auto()


Key = str | Action


class LetterGrid:
    def __init__(self) -> None:
        self.row = self.column = 0  # An action is two columns wide.
        self._alphabet = 0

    @property
    def rows(self) -> list[list[Key]]:
        keys = letters(list(ALPHABETS.values())[self._alphabet])
        rows: list[list[Key]] = [[*keys[at : at + COLUMNS]] for at in range(0, len(keys), COLUMNS)]
        return [*rows, [action for action in Action for _half in range(2)]]

    @property
    def key(self) -> Key:
        return self.rows[self.row][self.column]

    @property
    def next_alphabet(self) -> str:
        return list(ALPHABETS)[(self._alphabet + 1) % len(ALPHABETS)]

    def change_alphabet(self) -> None:
        self._alphabet = (self._alphabet + 1) % len(ALPHABETS)

    def move(self, right: int, down: int) -> None:
        """Off one edge, and on at the other."""
        stride = 2 if isinstance(self.key, Action) else 1
        self.row = (self.row + down) % len(self.rows)
        self.column = (self.column + right * stride) % COLUMNS

    def step(self) -> None:
        """In reading order, for a controller with no arrows."""
        column = self.column
        self.move(1, 0)
        if self.column < column:
            self.move(0, 1)

    def point_at(self, key: Key) -> None:
        for number, row in enumerate(self.rows):
            if key in row:
                self.row, self.column = number, row.index(key)
