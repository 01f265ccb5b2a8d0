"""Answers one HTTP request, after the checks that every request must pass."""

import asyncio
import logging
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus

import msgspec
from aiohttp import web
from aiohttp.http import HttpProcessingError

from jungle_motion.controllers.phones.allowance import Allowance
from jungle_motion.controllers.phones.farewells import Farewells
from jungle_motion.controllers.phones.messages import (
    LARGEST_BODY,
    Answer,
    Join,
    Name,
    Refused,
    Report,
    decode,
)
from jungle_motion.controllers.phones.page import Page
from jungle_motion.controllers.phones.roster import Roster

_BODY_TIMEOUT = 5.0
_COOL_OFF = 0.25  # After a refusal, a connection's next request waits this many seconds.
_GUESS_COST = 10  # A stranger may try two codes a second, out of nearly a million million.
_SECRET = re.compile(r"Bearer ([0-9a-f]{32})")
_POSTS = ("/join", "/name", "/answer", "/report", "/farewell")
_PAGE_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}

log = logging.getLogger(__name__)


class Routes:
    def __init__(
        self,
        roster: Roster,
        page: Page,
        origins: Mapping[str, str],
        clock: Callable[[], float],
    ) -> None:
        """`origins` has the server's own origin for each scheme."""
        self._roster, self._page, self._origins, self._clock = roster, page, origins, clock
        self.farewells = Farewells()
        # Several phones can share an address, behind a repeater, and each loads some twenty files.
        self._allowance_of = lru_cache(256)(lambda _address: Allowance(20, 400))

    async def answer(self, request: web.BaseRequest) -> web.StreamResponse:
        try:
            return await self._route(request)
        except Refused as refusal:
            return await _refuse(request, refusal)
        except Exception:
            log.exception("A phone's request could not be answered")
            raise

    async def _route(self, request: web.BaseRequest) -> web.Response:
        now = self._clock()
        found = _SECRET.fullmatch(request.headers.get("Authorization", ""))
        secret = found[1] if found else ""
        known = self._roster.count_request(secret, now)
        if not known:
            asks_for_the_page = request.method != "POST" and _holds_a_code(request.path)
            guess = asks_for_the_page or request.path == "/join"
            self._allowance_of(request.remote).spend(now, _GUESS_COST if guess else 1)
        self._check_origin(request)
        if request.method in ("GET", "HEAD"):
            return self._file(request.path)
        if request.method != "POST" or request.path not in _POSTS:
            raise Refused(HTTPStatus.NOT_FOUND, "there is nothing here")
        if not known and not (secret and request.path == "/join"):
            raise Refused(HTTPStatus.FORBIDDEN, "this phone has not joined")
        body = await _body_of(request)
        if request.path == "/farewell":
            farewell = await self.farewells.wait(secret)
            return web.json_response({"farewell": farewell})
        if request.path == "/join":
            reply = self._roster.join(secret, decode(body, Join), self._clock())
        elif request.path == "/name":
            reply = self._roster.introduce(secret, decode(body, Name), self._clock())
        elif request.path == "/answer":
            reply = self._roster.answer(secret, decode(body, Answer), self._clock())
        else:
            reply = self._roster.report(secret, decode(body, Report), self._clock())
        return web.Response(body=msgspec.json.encode(reply), content_type="application/json")

    def _check_origin(self, request: web.BaseRequest) -> None:
        """These keep out a web page from elsewhere, even one whose name now points here."""
        scheme = "https" if request.get_extra_info("sslcontext") else "http"
        own = self._origins[scheme]
        if f"{scheme}://{request.headers.get('Host', '').lower()}" != own:
            raise Refused(HTTPStatus.MISDIRECTED_REQUEST, "that is not this game's address")
        if request.headers.get("Origin", None if request.method == "POST" else own) != own:
            raise Refused(HTTPStatus.FORBIDDEN, "the request comes from another page")

    def _file(self, path: str) -> web.Response:
        status = HTTPStatus.OK
        if _holds_a_code(path):
            # The page holds no secret, and can tell a guest with an old code what to do.
            path, status = "", status if self._roster.is_code(path) else HTTPStatus.FORBIDDEN
        if not (file := self._page.files.get(path)):
            raise Refused(HTTPStatus.NOT_FOUND, "there is nothing here")
        headers = _PAGE_HEADERS | {"Content-Security-Policy": self._page.policy}
        return web.Response(
            status=status, body=file.body, content_type=file.content_type, headers=headers
        )


def _holds_a_code(path: str) -> bool:
    """Whatever a guest mistypes after the address, they get the page."""
    return not path.startswith("/assets/")


async def _body_of(request: web.BaseRequest) -> bytes:
    length = request.content_length
    if length is None:
        raise Refused(HTTPStatus.LENGTH_REQUIRED, "the message has no length")
    if length > LARGEST_BODY:
        raise Refused(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "the message is too large")
    try:
        async with asyncio.timeout(_BODY_TIMEOUT):
            return await request.content.readexactly(length)
    except (OSError, EOFError, HttpProcessingError, web.RequestPayloadError):
        raise Refused(HTTPStatus.REQUEST_TIMEOUT, "the message was cut short") from None


async def _refuse(request: web.BaseRequest, refusal: Refused) -> web.Response:
    """The refusal goes at once. The wait after it keeps a flood from taking the game's CPU."""
    response = web.Response(status=refusal.status, text=str(refusal))
    with suppress(ConnectionError):
        await response.prepare(request)
        await response.write_eof()
    await asyncio.sleep(_COOL_OFF)
    return response
