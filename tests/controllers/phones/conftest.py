import pytest

from jungle_motion.controllers.phones.source import Phones
from jungle_motion.events import now
from tests.controllers.phones.browser import Guest, chromium
from tests.controllers.phones.support import Handset


@pytest.fixture
def told():
    return []


@pytest.fixture
def server_clock():
    return now


@pytest.fixture
def phones(told, server_clock):
    phones = Phones(told.append, server_clock)
    phones.open()
    yield phones
    phones.close()


@pytest.fixture
def handset(phones, server_clock):
    """Makes handsets, which have joined unless `join` is False."""
    made = []

    def make(scheme="http", join=True, rate_hz=None):
        if scheme == "https":
            pytest.importorskip("cryptography.x509", exc_type=ImportError)
        made.append(Handset(phones, scheme, clock=server_clock))
        assert not join or made[-1].join(rate_hz) == 200
        return made[-1]

    yield make
    for each in made:
        each.connection.close()


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, phones):
    guests = []

    def visit(url=None, **options):
        guests.append(Guest(browser, url or phones.url, **options))
        return guests[-1]

    yield visit
    for guest in guests:
        guest.context.close()
        assert guest.errors == []
