"""Duels between phones in real time: in Chromium, and beside a phone that floods the game."""

import json
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from jungle_motion.controllers.phones import addresses
from jungle_motion.events import now
from jungle_motion.games.cards.board import Gathering
from jungle_motion.rules.rulings import Outcome, Reason
from jungle_motion.tools.rejudging import rejudge
from tests.controllers.phones.browser import HOST, Guest, chromium
from tests.controllers.phones.support import Handset
from tests.ui.couch import couch
from tests.ui.phones import scanned

pytestmark = pytest.mark.slow


def open_phones(sofa):
    """The couch's clock is put right afterwards, and must not be hurried again."""
    sofa.choose("Phones")
    sofa.clock.ahead = 0


def run_until(sofa, condition, *phones):
    """The `phones` are scripts, which must be made to report."""
    deadline = now() + 60
    while not condition():
        assert now() < deadline, f"waited in vain, in {sofa.scene_name}"
        time.sleep(0.03)
        assert all(phone.report() == 200 for phone in phones)
        sofa.tick()


def run_for(sofa, seconds, *phones):
    end = now() + seconds
    run_until(sofa, lambda: now() > end, *phones)


def race(sofa, swinger, tapper):
    """A busy machine can stall the browser. The referee then voids the race, and it is rerun."""
    for _attempt in range(5):
        sofa.app.back()
        sofa.deal("1y 4y 5y", "1o 7o 8o")
        for guest, name in ((swinger, "Flip"), (tapper, "Retourner")):
            run_until(sofa, guest.page.locator("body[data-turn]").count)
            guest.tap(name)
        run_until(sofa, lambda: sofa.scene.sight.board.up == (1, 1) and sofa.playing)
        tap_grab = tapper.finger_over("Attraper")
        run_for(sofa, 0.4)
        swinger.swing()
        tap_grab()
        run_until(sofa, lambda: sofa.verdicts)
        sofa.tick()
        if sofa.verdicts[-1].outcome is not Outcome.VOID:
            break
    return sofa.verdicts[-1]


def test_a_phone_scans_the_code_swings_and_beats_one_that_taps(monkeypatch):
    monkeypatch.setattr(addresses, "local_addresses", lambda: [addresses.Address(HOST, "lo")])
    with chromium() as browser, couch(running=True) as sofa:
        players = sofa.party.players
        open_phones(sofa)
        url = scanned(sofa)
        swinger, tapper = Guest(browser, url), Guest(browser, url, language="fr-FR")
        swinger.tap("Flip")
        run_until(sofa, lambda: len(players) == 1)
        tapper.tap("Retourner")
        run_until(sofa, lambda: len(players) == 2)
        swinger.sees("Monkey")
        swinger.pass_the_warning()
        swinger.fit_sensors()
        swinger.tap("Start swinging")
        run_until(sofa, lambda: players[0].swings)
        assert (len(players), players[1].swings) == (2, False)

        verdict = race(sofa, swinger, tapper)
        verdicts = sofa.verdicts
        assert verdict.reason is Reason.MATCH
        assert [entry.hand for entry in verdict.entries] == [0, 1]
        # The game is left standing at the verdict, for as long as the browsers need to show it.
        run_until(sofa, lambda: isinstance(sofa.scene.sight.phase, Gathering))
        swinger.sees("You won it!")
        tapper.sees("Trop tard")
        secrets = [guest.page.evaluate("localStorage.secret") for guest in (swinger, tapper)]
        assert swinger.errors == tapper.errors == []

    recording = sofa.evening.dealer.library.games()[0]
    referee, difference = rejudge(recording)
    assert (referee.ledger.verdicts, difference) == (verdicts, None)
    recorded = repr([recording.setup, *recording.records()])
    assert not any(token in recorded for token in (url.rpartition("/")[2], *secrets))


def flood(phones, stop, first, statuses, reconnects):
    """One of several threads that join and report in one phone's name, as fast as they can."""
    phone = Handset(phones)
    phone.secret = first.secret
    body = json.dumps(first.message(*[["motion", first.now(), 0, 0, 1000]] * 300))
    while not stop.is_set():
        try:
            statuses[phone.join(60)] += 1
            statuses[phone.request("POST", "/report", body)[0]] += 1
        except OSError:
            statuses["turned away"] += 1
            phone.connection.close()
        if reconnects:
            phone.connection.close()
    phone.connection.close()


def test_a_duel_is_judged_rightly_while_another_phone_floods():
    with couch(running=True) as sofa, ThreadPoolExecutor(4) as threads:
        open_phones(sofa)
        phones, stop, statuses = sofa.phones, Event(), Counter()
        slow, quick, flooder = (Handset(phones, offset=n * 300.0) for n in range(3))
        pair = slow, quick
        assert slow.join() == quick.join() == flooder.join(60) == 200
        for phone in pair:
            phone.tap("flip")
        run_for(sofa, 0.5, *pair)
        sofa.app.back()
        sofa.deal("1y 4y", "1o 7o")
        floods = [threads.submit(flood, phones, stop, flooder, statuses, n % 2) for n in range(4)]
        try:
            run_until(sofa, lambda: statuses[429] > 20, *pair)
            for phone in pair:
                run_until(sofa, lambda: phone.reply["seat"]["turn"], *pair)  # noqa: B023
                phone.tap("flip")
            run_until(sofa, lambda: sofa.scene.sight.board.up == (1, 1), *pair)
            run_for(sofa, 0.4, *pair)
            grabbed = now()
            time.sleep(0.02)
            # The slower hand's report arrives first.
            for phone, t in ((slow, grabbed + 0.02), (quick, grabbed)):
                assert phone.report(["touch", t + phone.offset, "grab", True]) == 200
            run_until(sofa, lambda: sofa.verdicts, *pair)
            assert not any(each.done() for each in floods)
        finally:
            stop.set()
        assert [entry.hand for entry in sofa.verdicts[0].entries] == [1, 0]
        for phone in pair:
            phone.connection.close()
