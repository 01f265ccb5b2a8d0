"""`jungle-motion doctor`: is this computer ready for controllers, and do they work?"""

import argparse
import json
import math
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from jungle_motion.controllers.hub import Hub
from jungle_motion.controllers.phones.source import Phones
from jungle_motion.errors import UserError
from jungle_motion.events import Button, Control
from jungle_motion.tools.doctor.bug_report import save_report
from jungle_motion.tools.doctor.findings import final_findings, in_words
from jungle_motion.tools.doctor.listening import listening, tell

LONGEST_RUMBLE = 10.0  # A motor stops after this many seconds, even if the button is still held.


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--listen", type=_seconds, metavar="SECONDS", help="connect controllers for this long"
    )
    parser.add_argument(
        "--phones",
        nargs="?",
        const="",
        metavar="ADDRESS",
        help="with --listen, also serve the phone page, on this address alone if one is given",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument(
        "--report", type=Path, metavar="FILE", help="save all that a bug report needs"
    )
    parser.epilog = "example: jungle-motion doctor --listen 15"


def run(args: argparse.Namespace, hub: Hub | None = None) -> int:
    if args.phones is not None and not args.listen:
        raise UserError("--phones needs --listen SECONDS, which says for how long to serve them")
    with _serving_phones(args.phones) as phones, listening(hub) as listener:
        if phones:
            listener.hub.add(phones)
        listens = bool(args.listen) and listener.can_listen()
        if listens:
            listener.invite("Swing each controller, and hold its flip button to try its motor.")
            for event in listener.listen(args.listen):
                if isinstance(event, Button) and event.control is Control.FLIP:
                    listener.hub.rumble(event.controller, LONGEST_RUMBLE if event.down else 0)
        findings = final_findings(listener, listens)
    print(json.dumps(findings) if args.json else "\n".join(in_words(findings)))
    if args.report:
        save_report(args.report, findings, listener.log_file)
        tell(f"Saved {args.report}, with names and addresses masked.")
    if listener.stopped_by:
        return 128 + listener.stopped_by
    return 0 if findings["ok"] else 1


@contextmanager
def _serving_phones(address: str | None) -> Iterator[Phones | None]:
    """It tells the address to join at once, because the other sources can be slow to start."""
    if address is None:
        yield None
        return
    with closing(Phones(tell, remembers=False)) as phones:
        phones.open(address)
        tell(phones.fault.cause if phones.fault else f"Phones join at {phones.url}")
        yield phones


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above 0")
    return seconds
