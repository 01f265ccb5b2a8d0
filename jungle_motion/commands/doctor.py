"""`jungle-motion doctor`: is this computer ready for controllers, and do they work?"""

import argparse
import json
import math
from collections.abc import Iterator
from typing import Any

from jungle_motion.controllers.hub import Hub
from jungle_motion.controllers.listening import Listener, listening
from jungle_motion.events import Button, Control

LONGEST_RUMBLE = 10.0  # seconds


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--listen", type=_seconds, metavar="SECONDS", help="connect remotes for this long"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.epilog = "example: jungle-motion doctor --listen 15"


def run(args: argparse.Namespace, hub: Hub | None = None) -> int:
    with listening(hub) as running:
        listens = bool(args.listen) and running.can_listen()
        if listens:
            running.invite("Swing each controller, and hold its flip button to try its motor.")
            for event in running.listen(args.listen):
                if isinstance(event, Button) and event.control is Control.FLIP:
                    running.hub.rumble(event.controller, LONGEST_RUMBLE if event.down else 0)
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


def _report(running: Listener, listened: bool) -> dict[str, Any]:
    healths, faults = running.hub.health(), running.faults()
    unheard = listened and not running.hub.tallies
    advice = next((health.advice for health in healths if health.advice), None)
    if unheard:
        advice = " ".join(["No controller connected.", *filter(None, (h.remedy for h in healths))])
    return {
        "ok": not faults and not unheard,
        **{name: fact for health in healths for name, fact in health.facts.items()},
        "faults": [fault._asdict() for fault in faults],
        "advice": None if any(advice == health.remedy for health in healths) else advice,
        "controllers": [_entry(running, name) for name in sorted(running.hub.tallies)],
    }


def _entry(running: Listener, controller: str) -> dict[str, Any]:
    tally = running.hub.tallies[controller]
    return {
        "controller": controller,
        "address": tally.device.cable,
        "kind": tally.device.kind,
        "adapter": tally.via,
        "connected": tally.connected,
        "connections": tally.connections,
        "samples": tally.samples,
        "rate_hz": tally.rate_hz,
        "jitter_ms": tally.jitter_ms,
        "battery": running.hub.battery(controller),
        "grabs": running.grabs[controller],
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
