"""Each page leaves one request waiting, so that the server can tell it at once why it closes."""

import asyncio
from contextlib import suppress
from typing import Literal

Farewell = Literal["closed", "moved", ""]  # The empty one says only to ask again.

LONGEST_WAIT = 60.0
_TO_WRITE = 0.02  # The answers are given this many seconds to reach the system's buffers.


class Farewells:
    def __init__(self) -> None:
        self._waiting: dict[str, asyncio.Future[Farewell]] = {}

    async def wait(self, phone: str) -> Farewell:
        """A phone's earlier request is let go, so that it cannot hold many connections."""
        self._tell(phone, "")
        farewell = self._waiting[phone] = asyncio.Future[Farewell]()
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(LONGEST_WAIT):
                    return await farewell
            return ""
        finally:
            if self._waiting.get(phone) is farewell:
                del self._waiting[phone]

    async def tell_all(self, farewell: Farewell) -> None:
        for phone in self._waiting:
            self._tell(phone, farewell)
        if self._waiting:
            await asyncio.sleep(_TO_WRITE)

    def _tell(self, phone: str, farewell: Farewell) -> None:
        if (waiting := self._waiting.get(phone)) and not waiting.done():
            waiting.set_result(farewell)
