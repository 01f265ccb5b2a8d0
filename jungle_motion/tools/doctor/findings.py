"""What `doctor` finds, from every source: as the fields of its JSON, and in words."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from jungle_motion.controllers.hub import Hub
from jungle_motion.controllers.source import Fault, Health
from jungle_motion.tools.doctor.listening import Listener

Findings = dict[str, Any]


def faults_and_notes(
    healths: Sequence[Health], has_controllers: bool
) -> tuple[list[Fault], list[Fault]]:
    """A source that is absent is only worth a note to someone who has other controllers."""
    faults: list[Fault] = []
    notes: list[Fault] = []
    for health in healths:
        (notes if has_controllers and not health.can_connect else faults).extend(health.faults)
    return faults, notes


def final_findings(listener: Listener, listened: bool) -> Findings:
    """It ends the listening."""
    healths = listener.hub.health()
    listener.finish()
    return _findings(listener.hub, healths, listener.grabs, listened)


def findings_so_far(hub: Hub) -> Findings:
    """Of a hub that stays in use. It has not counted grabs."""
    return _findings(hub, hub.health(), {}, listened=False)


def _findings(
    hub: Hub, healths: Sequence[Health], grabs: Mapping[str, int], listened: bool
) -> Findings:
    tallies = hub.tallies
    faults, notes = faults_and_notes(healths, bool(tallies))
    unheard = listened and not tallies
    advice = next((health.advice for health in healths if health.advice), None)
    if unheard and not advice:
        # A source with a fault has already said what is wrong, so its guesses would only mislead.
        guesses = [each.remedy for each in healths if each.can_connect and not each.faults]
        advice = " ".join(["No controller connected.", *filter(None, guesses)])
    return {
        "ok": not faults and not unheard,
        **{name: fact for health in healths for name, fact in health.facts.items()},
        "faults": [fault._asdict() for fault in faults],
        "notes": [note._asdict() for note in notes],
        "advice": advice,
        "controllers": [_entry(hub, each, grabs.get(each, 0)) for each in sorted(tallies)],
    }


def in_words(findings: Findings) -> Iterator[str]:
    if findings.get("libcwiid"):
        yield "libcwiid: found"
    for adapter in findings.get("adapters", ()):
        links = len(adapter["links"])
        yield f"{adapter['name']} ({adapter['address']}): {adapter['power']}, links in use: {links}"
    if devices := findings.get("hid_remotes"):
        yield f"hidapi: {', '.join(devices)}"
    yield from map(_line, findings["controllers"])
    for fault in findings["faults"]:
        yield f"{fault['cause']} {fault['remedy']}"
    for note in findings["notes"]:
        yield f"Note: {note['cause']} {note['remedy']}"
    if findings["advice"]:
        yield findings["advice"]
    elif findings["ok"] and not findings["controllers"]:
        yield "No fault found. To try your controllers: jungle-motion doctor --listen 15"


def _entry(hub: Hub, controller: str, grabs: int) -> dict[str, Any]:
    tally = hub.tallies[controller]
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
        "battery": hub.battery(controller),
        "grabs": grabs,
    }


def _line(entry: dict[str, Any]) -> str:
    state = "connected" if entry["connected"] else "lost"
    facts = [f"{state} on {entry['adapter']}" if entry["adapter"] else state]
    if entry["rate_hz"]:
        facts.append(f"{entry['rate_hz']:.0f} Hz, jitter {entry['jitter_ms']:.1f} ms")
    if entry["battery"] is not None:
        facts.append(f"battery {entry['battery']:.0%}")
    facts += [f"{count} {entry[count]}" for count in ("connections", "samples", "grabs")]
    return f"{entry['kind']} {entry['address']}: {', '.join(facts)}"
