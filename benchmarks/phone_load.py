"""What does it cost to serve eight phones that stream over https? Needs Linux.

With `--beside`, it runs another benchmark in this process while they stream.
"""

import argparse
import importlib
import sys
import time
from collections import Counter
from pathlib import Path
from threading import Thread

from figures import Figures
from phone_signals import GOOD, streaming

from jungle_motion.controllers.phones.source import Phones
from jungle_motion.events import Lost, Sample


def keep_polling(phones: Phones, heard: Counter[type]) -> None:
    while True:
        time.sleep(1 / 60)
        heard.update(map(type, phones.poll()))


def megabytes() -> float:
    return int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) / 1024


def measure(phones: Phones, heard: Counter[type], minutes: float) -> None:
    assert phones.server and phones.server.thread.ident
    serving = time.pthread_getcpuclockid(phones.server.thread.ident)
    figures, sizes, before = Figures(), [], time.clock_gettime(serving)
    for sixth in range(1, 7):
        time.sleep(10 * minutes)
        sizes.append(megabytes())
        figures.note(f"Memory after {minutes * sixth / 6:.3g} minutes, MB", sizes[-1], "{:.1f}")
    share = (time.clock_gettime(serving) - before) / (60 * minutes)
    figures.at_most("Its peak above the first of those", max(sizes) / sizes[0] - 1, 0.02, "{:.1%}")
    figures.at_least("Samples a second, from each phone", heard[Sample] / 8 / 60 / minutes, 58)
    figures.note("Times that a phone was lost", heard[Lost], "{}")
    figures.at_most("Serving, as a share of one core", share, 0.15, "{:.1%}")
    figures.finish()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=60)
    parser.add_argument("--beside", choices=["frames", "stamps"])
    arguments, sys.argv[1:] = parser.parse_known_args()
    heard = Counter[type]()
    with streaming([(GOOD, [])] * 8) as phones:
        Thread(target=keep_polling, args=(phones, heard), daemon=True).start()
        if arguments.beside:
            importlib.import_module(arguments.beside).main()
        else:
            measure(phones, heard, arguments.minutes)


if __name__ == "__main__":
    main()
