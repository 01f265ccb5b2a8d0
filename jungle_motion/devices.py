"""What a controller says of itself when it connects. The rest of the game goes by this alone."""

import msgspec

Counts = tuple[int, int, int]
LARGEST_COUNT = 2**31 - 1
MENU_KEYS = "menu-keys"  # The arrows, Enter and Escape are a controller that never takes a seat.


class Accelerometer(msgspec.Struct, frozen=True):
    zero: Counts  # each axis's reading at 0 g
    one: Counts  # each axis's reading at 1 g
    range_g: float  # Readings clip beyond this.
    rate_hz: float

    def to_g(self, x: float, y: float, z: float) -> tuple[float, float, float]:
        (x0, y0, z0), (x1, y1, z1) = self.zero, self.one
        return (x - x0) / (x1 - x0), (y - y0) / (y1 - y0), (z - z0) / (z1 - z0)

    def to_counts(self, x: float, y: float, z: float) -> Counts:
        (x0, y0, z0), (x1, y1, z1) = self.zero, self.one
        return round(x0 + x * (x1 - x0)), round(y0 + y * (y1 - y0)), round(z0 + z * (z1 - z0))


class ButtonNames(msgspec.Struct, frozen=True):
    """As printed on the controller. A button that it lacks has no name."""

    flip: str = ""
    grab: str = ""
    pause: str = ""


class Device(msgspec.Struct, frozen=True):
    controller: str  # Its events carry this name, which is the same when it comes back.
    kind: str  # This picks an icon and an offset, and is a word for reports. Do not branch on it.
    buttons: ButtonNames = ButtonNames()
    accelerometer: Accelerometer | None = None
    swings: bool = False  # It grabs with a swing until its player chooses otherwise.
    # How many seconds after its stamp an event may be polled. With 0, the next poll has it. With
    # more, the controller must keep sending samples or `Alive`, so that silence means trouble.
    lateness: float = 0.0
    cabled_to: str | None = None  # the controller whose swings tug at this one
    arrows: bool = False  # It has a D-pad or a stick. Without one, grab steps through menus.
    rumbles: bool = False
    lights: tuple[int, ...] = ()  # which of four lights show each seat; bit 0 is the left one
    remedy: str = ""  # how to bring it back, in English and marked for translation
    needs_focus: bool = False  # It goes unheard while another window is in front.
    has_screen: bool = False  # Its player looks at that, so questions for them are put there.

    @property
    def can_host(self) -> bool:
        """Whether it can work every menu."""
        return self.arrows and not self.cabled_to

    @property
    def cable(self) -> str:
        """The same for both ends of a cable."""
        return self.cabled_to or self.controller
