"""Mangled messages, through the decoder and on into a session. They may only ever be refused."""

import json
import math
from collections import Counter
from itertools import count, takewhile
from random import Random

import pytest

from jungle_motion.controllers.phones.messages import Join, Name, Refused, Report, decode
from jungle_motion.controllers.phones.roster import Roster
from jungle_motion.controllers.phones.session import LATENESS
from jungle_motion.events import Named, Sample, now

ODD_VALUES = [
    *(math.nan, math.inf, -math.inf, -1, 0, 0.5, 1e10, 1e308, 5e-324, 2**53, 2**64, -(2**63)),
    *(None, True, "", "touch", "motion", "grab", "\ud800", "<script>", [], {}, [[]], "x" * 99),
]
ODD_BYTES = [b"[" * 3000, b'{"a":' * 2000, b"\xff", b"\x00", b"\\u", b"e999", b"9" * 5000, b'"']


def mangle_value(value, dice):
    if isinstance(value, dict | list) and value and dice.random() < 0.9:
        key = dice.choice(list(value)) if isinstance(value, dict) else dice.randrange(len(value))
        if dice.random() < 0.1:
            del value[key]
        else:
            value[key] = mangle_value(value[key], dice)
        return value
    if type(value) in (int, float) and dice.random() < 0.7:
        return value + type(value)(dice.choice([-1, 1]) * 10 ** dice.uniform(-3, 3))
    return json.loads(json.dumps(dice.choice(ODD_VALUES)))


def mangle(message, dice):
    while dice.random() < 0.4:
        message = mangle_value(message, dice)
    body = json.dumps(message).encode()
    while dice.random() < 0.2:
        at = dice.randrange(len(body) + 1)
        patch = dice.choice([b"", dice.randbytes(2), dice.choice(ODD_BYTES), body[at // 2 : at]])
        body = body[:at] + patch + body[at + dice.randrange(4) :]
    return body


def fuzz(rounds):
    dice, roster, outcomes = Random(1), Roster(), Counter()
    reply, t, latest = None, 10.0, 0.0
    for _ in rounds:
        step = dice.choice([0.033] * 20 + [0.3, 1.2, 3])
        t += step
        try:
            if reply is None or dice.random() < 0.02:
                join = {"code": roster.code, "rate_hz": dice.choice([None, 60])}
                reply = roster.join("secret", decode(mangle(join, dice), Join), t)
            elif dice.random() < 0.02:
                roster.introduce("secret", decode(mangle({"name": "Zoé"}, dice), Name), t)
            else:
                inputs = [
                    ["motion", t + 5 - step / 2, 0, 16_000, -1000],
                    ["touch", t + 5 - step / 3, "grab", dice.random() < 0.5],
                ]
                report = {"session": reply.session, "sent": t + 5, "until": t + 5, "inputs": inputs}
                report |= {"first": reply.taken, "echo": [reply.clock, reply.clock + 5.01]}
                reply = roster.report("secret", decode(mangle(report, dice), Report), t)
            outcomes[200] += 1
        except Refused as refusal:
            outcomes[refusal.status] += 1
            reply = None if refusal.status == 410 else reply
        events = roster.poll(t)
        assert len(events) < 50
        for event in events:
            if isinstance(event, Named):
                assert 0 < len(event.name.encode()) <= 800
                continue
            assert max(latest, t - LATENESS) <= event.t <= t
            assert not isinstance(event, Sample) or max(map(abs, (event.x, event.y))) <= 16_000
            latest = event.t
    return outcomes


def test_mangled_messages_are_refused_or_give_sound_events():
    outcomes = fuzz(range(4000))
    assert min(outcomes[200], outcomes[400]) > 500


@pytest.mark.slow
def test_for_ten_minutes():
    end = now() + 600
    outcomes = fuzz(takewhile(lambda _: now() < end, count()))
    print(f"{outcomes.total():,} messages: {dict(outcomes)}")
    assert outcomes[200]
