"""Does the totem tell the truth, keep the cards' secrets, and know when to keep quiet?

Twenty evenings of ten games, at tables of 2 to 8.
"""

from collections import Counter

from figures import Figures

from tests.host.audit import FAULTS, audit_evening

EVENINGS, GAMES = 20, 10


def main() -> None:
    audits = [
        audit_evening(range(evening * GAMES, (evening + 1) * GAMES), players=2 + evening % 7)
        for evening in range(EVENINGS)
    ]
    faults = [fault for audit in audits for fault in audit.faults]
    said = [utterance for audit in audits for utterance in audit.said]
    seconds = sum(audit.seconds for audit in audits)
    for kind, where in faults[:20]:
        print(f"{kind}: {where}")
    figures, counts = Figures(), Counter(kind for kind, _where in faults)
    figures.note("games", EVENINGS * GAMES, "{:.0f}")
    figures.note("lines said", len(said), "{:.0f}")
    figures.note("different lines", len({each.line for each in said}), "{:.0f}")
    figures.note("lines a minute", 60 * len(said) / seconds, "{:.1f}")
    talking = sum(each.take.seconds for each in said) / seconds
    figures.at_most("share of the time spent talking", talking, 0.2, "{:.0%}")
    for kind in FAULTS:
        figures.at_most(kind, counts[kind], 0, "{:.0f}")
    figures.finish()


if __name__ == "__main__":
    main()
