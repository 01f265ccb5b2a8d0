import pytest

from jungle_motion.ui.window.window import windowed_size

TITLE_BAR, TASKBAR = 31, 48  # Windows 11's, in pixels at 100%


@pytest.mark.parametrize(
    ("desktop", "scaling"),
    [
        ((1024, 768), 1),
        ((1280, 720), 1),
        ((1280, 1024), 1),
        ((1366, 768), 1.25),
        ((1920, 1080), 1.75),
        ((2560, 1440), 2),
        ((3840, 2160), 3),
    ],
)
def test_a_centred_window_clears_the_taskbar_and_shows_its_title_bar(desktop, scaling):
    width, height = windowed_size(desktop)
    assert (desktop[1] - height) / 2 >= max(TITLE_BAR, TASKBAR) * scaling
    assert desktop[0] / 2 < width < desktop[0]
    assert width / height == pytest.approx(16 / 9, abs=0.01)
