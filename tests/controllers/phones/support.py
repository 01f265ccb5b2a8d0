"""A phone played by a script, which talks to the real server through a real socket."""

import http.client
import json
import secrets
import ssl
from urllib.parse import urlsplit

from jungle_motion.events import now


def trusting_any_certificate():
    context = ssl.create_default_context()
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context


class Handset:
    def __init__(self, phones, scheme="http", offset=500.0, clock=now, language="en"):
        """Its clock is `offset` seconds ahead of `clock`, which is the game's."""
        self.clock, self.language = clock, language
        self.origin, self.code = phones.server.origins[scheme], phones.roster.code
        self.secret, self.offset = secrets.token_hex(16), offset
        self.session, self.taken, self.echo = 0, 0, None
        port = urlsplit(self.origin).port
        self.connection = (
            http.client.HTTPConnection("127.0.0.1", port, timeout=20)
            if scheme == "http"
            else http.client.HTTPSConnection(
                "127.0.0.1", port, timeout=20, context=trusting_any_certificate()
            )
        )

    def now(self):
        return self.clock() + self.offset

    def request(self, method, path, body=None, **headers):
        """Returns the status and the body. A header that is None is left out."""
        usual = {"Origin": self.origin, "Authorization": f"Bearer {self.secret}"}
        headers = {name: value for name, value in (usual | headers).items() if value is not None}
        self.connection.request(method, path, body, headers)
        response = self.connection.getresponse()
        answer = response.status, response.read()
        if response.status != 200:
            self.connection.close()  # The server lets a refused connection cool off.
        return answer

    def post(self, path, message, **headers):
        status, body = self.request("POST", path, json.dumps(message), **headers)
        if status == 200:
            self.reply = reply = json.loads(body)
            self.session, self.taken = reply["session"], reply["taken"]
            self.echo = [reply["clock"], self.now()]
        return status

    def join(self, rate_hz=None, **headers):
        message = {"code": self.code, "rate_hz": rate_hz, "language": self.language}
        return self.post("/join", message, **headers)

    def answer(self, number):
        return self.post("/answer", {"choice": number})

    def message(self, *inputs, **changes):
        sent = self.now()
        usual = {"session": self.session, "first": self.taken, "echo": self.echo}
        return usual | {"sent": sent, "until": sent, "inputs": inputs} | changes

    def report(self, *inputs, **changes):
        return self.post("/report", self.message(*inputs, **changes))

    def tap(self, control):
        t = self.now()
        return self.report(["touch", t, control, True], ["touch", t, control, False])
