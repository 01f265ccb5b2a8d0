"""What does it cost to serve eight phones, or sixteen, that stream over https? Needs Linux.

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

from jungle_motion.animals import Animal
from jungle_motion.controllers.phones.source import Phones
from jungle_motion.controllers.source import Asking, Choice, SeatStatus
from jungle_motion.events import Lost, Sample
from jungle_motion.language import Phrase

TARGETS = {8: 0.15, 16: 0.2}  # of a core, by the number of phones


def ask_those_who_wait(phones: Phones) -> None:
    """Those beyond eight wait, and are asked who will win, which is the longest usual reply."""
    choices = tuple(Choice(n, Phrase(animal.value), animal) for n, animal in enumerate(Animal))
    line = Phrase("You are number {place} in the queue.", place="1")
    for place, controller in enumerate(phones.roster.controllers()[len(Animal) :], 1):
        asking = Asking(Phrase("Who will win?"), choices, 0)
        phones.give(controller, SeatStatus(place=place, line=line, asking=asking))


def keep_polling(phones: Phones, heard: Counter[type]) -> None:
    while True:
        time.sleep(1 / 60)
        heard.update(map(type, phones.poll()))


def megabytes() -> float:
    return int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) / 1024


def measure(phones: Phones, heard: Counter[type], minutes: float, count: int) -> None:
    assert phones.server and phones.server.thread.ident
    serving = time.pthread_getcpuclockid(phones.server.thread.ident)
    figures, sizes, before = Figures(), [], time.clock_gettime(serving)
    for sixth in range(1, 7):
        time.sleep(10 * minutes)
        sizes.append(megabytes())
        figures.note(f"Memory after {minutes * sixth / 6:.3g} minutes, MB", sizes[-1], "{:.1f}")
    share = (time.clock_gettime(serving) - before) / (60 * minutes)
    figures.at_most("Its peak above the first of those", max(sizes) / sizes[0] - 1, 0.02, "{:.1%}")
    figures.at_least("Samples a second, from each phone", heard[Sample] / count / 60 / minutes, 58)
    figures.note("Times that a phone was lost", heard[Lost], "{}")
    figures.at_most("Serving, as a share of one core", share, TARGETS[count], "{:.1%}")
    figures.finish()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=60)
    parser.add_argument("--phones", type=int, choices=TARGETS, default=8)
    parser.add_argument("--beside", choices=["frames", "stamps"])
    arguments, sys.argv[1:] = parser.parse_known_args()
    heard = Counter[type]()
    with streaming([(GOOD, [])] * arguments.phones) as phones:
        ask_those_who_wait(phones)
        Thread(target=keep_polling, args=(phones, heard), daemon=True).start()
        if arguments.beside:
            importlib.import_module(arguments.beside).main()
        else:
            measure(phones, heard, arguments.minutes, arguments.phones)


if __name__ == "__main__":
    main()
