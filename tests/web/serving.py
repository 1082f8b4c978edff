"""A real `bgk serve` in a process of its own, and a client that speaks to it as the page does."""

import json
import subprocess
import sys
import urllib.error
import urllib.request
from contextlib import ExitStack

from websockets.sync.client import connect

PATIENCE = 30
# The real default takes seconds to learn each game.
WITH_A_CHEAP_BOT = "import bgk.cli, bgk.bots.registry as r; r.DEFAULT = 'greedy'; bgk.cli.main()"


class Server:
    def __init__(self, folder, *arguments):
        self.folder, self.arguments, self.port = folder, [str(each) for each in arguments], 0
        self.start()

    def start(self):
        command = [sys.executable, "-c", WITH_A_CHEAP_BOT, "serve", *self.arguments]
        command += ["--port", str(self.port), "--tables", str(self.folder / "tables")]
        with open(self.folder / "stderr.txt", "a") as stderr:
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=stderr, text=True)
        with self.process.stdout:
            address, _, self.key = self.process.stdout.readline().strip().partition("#key=")
        assert address, self.complaints
        self.url = address.rstrip("/")
        self.port = int(self.url.rpartition(":")[2])

    def kill(self):
        self.process.kill()
        self.process.wait()

    @property
    def complaints(self):
        return (self.folder / "stderr.txt").read_text()

    def __enter__(self):
        return self

    def __exit__(self, *fault):
        self.kill()
        assert "Traceback" not in self.complaints, self.complaints

    def fetch(self, path, body=None, headers=None):
        """The status, the headers and the body."""
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            response = opener.open(
                urllib.request.Request(self.url + path, body, headers or {}), timeout=PATIENCE
            )
        except urllib.error.HTTPError as refusal:
            response = refusal
        with response:
            return response.status, response.headers, response.read()

    def call(self, name, **request):
        return json.loads(
            self.fetch(f"/api/{name}", json.dumps(request).encode(), {"X-Bgk-Key": self.key})[2]
        )

    def open(self, ruleset, **request):
        answer = self.call("open", ruleset=ruleset, **request)
        assert "key" in answer, answer
        return answer["key"]

    def socket(self, key, **options):
        return connect(f"{self.url.replace('http', 'ws')}/socket/{key}", proxy=None, max_size=None, **options)


class Client:
    """`heard` holds every byte that it was sent; `table` and `status` are the newest of their kinds."""

    def __init__(self, server, key):
        self._closing = ExitStack()
        self.socket = self._closing.enter_context(server.socket(key))
        self.heard, self.table, self.status = [], None, None
        self.wait("table")

    def __enter__(self):
        return self

    def __exit__(self, *fault):
        self._closing.close()

    def send(self, type, **message):
        self.socket.send(json.dumps({"type": type, **message}))

    def wait(self, type, that=lambda message: True):
        while True:
            self.heard.append(self.socket.recv(PATIENCE))
            message = json.loads(self.heard[-1])
            if message["type"] in ("table", "status"):
                setattr(self, message["type"], message)
            if message["type"] == type and that(message):
                return message

    def catch_up(self):
        """Messages are answered in order, so all that was sent before the answer to this one is in."""
        self.send("nothing")
        self.wait("refused", lambda message: "no such message" in message["reason"])
        return self.table

    def asked(self):
        while not self.table["ask"] and not self.table["view"]["result"]:
            self.send("seen", version=self.table["version"])
            self.wait("table")
        return self.table["ask"]

    def click(self, move=None):
        """With no move, it throws the dice or makes the first legal one."""
        ask = self.asked()
        at = {"seat": ask["seat"], "version": self.table["version"]}
        if ask["kind"] == "throw":
            self.send("throw", **at)
        else:
            self.send("move", move=move or ask["moves"][0]["move"], **at)

    def play(self, move=None):
        self.click(move)
        return self.catch_up()

    def link(self, seat):
        return next(each["key"] for each in self.status["links"] if each["seats"] == ([seat] if seat else []))
