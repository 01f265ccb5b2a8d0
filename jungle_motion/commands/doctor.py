"""`jungle-motion doctor`: is this computer ready for Wii Remotes, and do they work?"""

import argparse
import json
import math
import sys
from collections.abc import Iterator
from typing import Any

from jungle_motion.controllers.wiimote import cwiid
from jungle_motion.controllers.wiimote.radio import Radio
from jungle_motion.controllers.wiimote.remotes import SYNC_HINT
from jungle_motion.controllers.wiimote.trial import Trial, tell, trial
from jungle_motion.events import Button, Control

LONGEST_RUMBLE = 10.0  # seconds


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--listen", type=_seconds, metavar="SECONDS", help="connect remotes for this long"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.epilog = "example: jungle-motion doctor --listen 15"


def run(args: argparse.Namespace, radio: Radio | None = None) -> int:
    with trial(radio) as running:
        listens = bool(args.listen) and running.can_listen()
        if listens:
            tell("Press 1+2 on each remote. Then swing it, and hold A to try its motor.")
            for event in running.listen(args.listen):
                if isinstance(event, Button) and event.control is Control.A:
                    running.remotes.rumble(event.controller, LONGEST_RUMBLE if event.down else 0)
        report = _report(running, listens)
    print(json.dumps(report) if args.json else "\n".join(_lines(report)))
    if running.stopped_by:
        return 128 + running.stopped_by
    return 0 if report["ok"] else 1


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above 0")
    return seconds


def _report(running: Trial, listened: bool) -> dict[str, Any]:
    status, faults = running.remotes.status(), running.faults()
    unheard = listened and not status.controllers
    advice = None if status.advice == SYNC_HINT else status.advice
    return {
        "ok": not faults and not unheard,
        "libcwiid": sys.platform == "linux" and cwiid.installed(),
        "adapters": [adapter._asdict() for adapter in status.adapters],
        "faults": [fault._asdict() for fault in faults],
        "advice": advice or (f"No remote connected. {SYNC_HINT}" if unheard else None),
        "controllers": [
            {**entry._asdict(), "grabs": running.grabs[entry.controller]}
            for entry in sorted(status.controllers, key=lambda entry: entry.controller)
        ],
    }


def _lines(report: dict[str, Any]) -> Iterator[str]:
    yield f"libcwiid: {'found' if report['libcwiid'] else 'missing'}"
    for adapter in report["adapters"]:
        yield "{name} ({address}): {power}, links in use: {}".format(
            len(adapter["links"]), **adapter
        )
    for entry in report["controllers"]:
        facts = [f"{'connected' if entry['connected'] else 'lost'} on {entry['adapter']}"]
        if entry["rate_hz"]:
            facts.append(f"{entry['rate_hz']:.0f} Hz, jitter {entry['jitter_ms']:.1f} ms")
        if entry["battery"] is not None:
            facts.append(f"battery {entry['battery']:.0%}")
        facts += [f"{count} {entry[count]}" for count in ("connections", "samples", "grabs")]
        yield f"{entry['kind']} {entry['address']}: {', '.join(facts)}"
    for fault in report["faults"]:
        yield f"{fault['cause']} {fault['remedy']}"
    if report["advice"]:
        yield report["advice"]
    elif report["ok"] and not report["controllers"]:
        yield "No fault found. To try your remotes: jungle-motion doctor --listen 15"
