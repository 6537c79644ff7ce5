"""Kills the server and the mail pipe at random moments while both take orders for the same games.

Each order carries a numbered private note, which would show if it were lost or run twice.
"""
import argparse
import email
import http.client
import json
import random
import re
import socket
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

SCENARIO = "wellington-1812"
SEATS = ["britain", "spain", "sud", "nord"]
ORDERS_IN_A_GAME = 300
PATIENCE = 120


class Host:
    def __init__(self, program, folder):
        self.program = program
        self.folder = folder
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        (folder / "estafette.toml").write_text("[mail]\npictures = false\nletters_per_hour = 100000\n")
        self.pipes = set()
        self.start()

    def start(self):
        self.server = subprocess.Popen([self.program, "serve", "--port", str(self.port), "--no-rate-limit"],
                                       cwd=self.folder, stdout=subprocess.PIPE, text=True)
        assert self.server.stdout.readline(), "the server did not start"

    def kill(self):
        for process in (self.server, *self.pipes.copy()):
            process.kill()
        self.server.communicate()

    def run(self, *arguments, given=None):
        return subprocess.run([self.program, *arguments], cwd=self.folder, input=given, capture_output=True, text=True)

    def call(self, method, path, body=None, headers=None):
        """Tries until it has a whole answer."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            try:
                with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
                    connection.request(method, path, body and json.dumps(body), headers or {})
                    response = connection.getresponse()
                    answer = json.loads(response.read())
                assert response.status == 200, answer
                return answer
            except (OSError, http.client.HTTPException, json.JSONDecodeError):
                time.sleep(0.02)
        raise AssertionError("the server never answered")

    def pipe(self, message):
        """As a mail server does: again and again, until the exit code is 0."""
        for _ in range(1000):
            process = subprocess.Popen([self.program, "mail", "receive"], cwd=self.folder, stdin=subprocess.PIPE,
                                       stderr=subprocess.DEVNULL, text=True)
            self.pipes.add(process)
            process.communicate(message)
            self.pipes.discard(process)
            if process.returncode == 0:
                return
            assert process.returncode in (-9, 75), process.returncode
        raise AssertionError("the pipe never took the message")

    def letters(self):
        return [email.message_from_bytes(path.read_bytes()) for path in self.folder.glob("estafette-mail/new/*")]


class Game:
    def __init__(self, host):
        self.host = host
        made = json.loads(host.run("new", SCENARIO, "--json", "--player", "Ann=" + ",".join(SEATS),
                                   "--email", "Ann=ann@example.org").stdout)
        self.id = made["game"]
        joined = host.run("join", self.id, made["invitations"][0]["code"], "--phrase", "soak", "--json")
        self.token = json.loads(joined.stdout)["token"]
        self.path = f"/api/games/{self.id}"
        self.bearer = {"Authorization": "Bearer " + self.token}
        self.key = None
        self.notes = {"web": [], "mail": []}
        self.receipts = []

    def order_on_the_web(self, dice):
        """False if the game is over."""
        questions = self.host.call("GET", self.path, headers=self.bearer)["questions"]
        if not questions or len(self.notes["web"]) == ORDERS_IN_A_GAME:
            return False
        note = f"web {len(self.notes['web'])}"
        body = {"seat": questions[0]["seat"], "text": f"{dice.choice(questions[0]['choices'])}\nnote {note}"}
        answer = self.host.call("POST", self.path + "/orders", body, {**self.bearer, "Idempotency-Key": note})
        assert not answer["refused"], answer
        self.notes["web"].append(note)
        self.receipts.append(json.dumps(answer["receipt"]))
        return True

    def order_by_mail(self):
        if not self.key:
            for path in self.host.folder.glob("estafette-mail/new/*"):
                if found := re.search(rf"<(ek\w{{20}})\..*?<game\.{self.id}@", path.read_text()[:2000], re.DOTALL):
                    self.key = found[1]
            return time.sleep(0.05)
        note = f"mail {len(self.notes['mail'])}"
        self.host.pipe(f"From: ann@example.org\nSubject: {self.key}\nMessage-ID: {self.message_id(note)}\n\n"
                       f"note {note}\n")
        self.notes["mail"].append(note)

    def message_id(self, note):
        return f"<{self.id}.{note.replace(' ', '.')}@example.org>"

    def verify(self, answered):
        kept = self.host.call("GET", self.path + "/notes", headers=self.bearer)["text"].splitlines()
        for door, sent in self.notes.items():
            assert [note for note in kept if note.startswith(door)] == sent, f"{self.id}: {kept} is not {sent}"
        unanswered = {self.message_id(note) for note in self.notes["mail"]} - answered
        assert not unanswered, f"no letter answers {unanswered}"
        record = self.host.run("export", self.id, "--token", self.token).stdout
        (self.host.folder / "receipts").write_text("\n".join(self.receipts))
        audit = self.host.run("audit", "-", *(["--receipt", "receipts"] if self.receipts else []), given=record)
        assert audit.returncode == 0, audit.stdout + audit.stderr


def soak(host, kills):
    games = [Game(host), Game(host)]
    playing = games.copy()
    over = threading.Event()

    def play(table):
        dice = random.Random(table)
        while not over.is_set():
            if not playing[table].order_on_the_web(dice):
                playing[table] = Game(host)
                games.append(playing[table])

    def write(table):
        while not over.is_set():
            playing[table].order_by_mail()

    with ThreadPoolExecutor(4) as pool:
        doors = [pool.submit(door, table) for door in (play, write) for table in (0, 1)]
        try:
            dice = random.Random(kills)
            for _ in range(kills):
                time.sleep(dice.uniform(0, 0.5))
                host.kill()
                host.start()
                if any(door.done() for door in doors):
                    break
            while not any(door.done() for door in doors) and not any(game.notes["mail"] for game in games):
                time.sleep(0.05)
        finally:
            over.set()
    for door in doors:
        door.result()

    assert host.run("mail", "send").returncode == 0
    answered = {letter["In-Reply-To"].strip() for letter in host.letters()}
    for game in games:
        game.verify(answered)
    check = host.run("check")
    assert check.returncode == 0, check.stdout
    web, mail = (sum(len(game.notes[door]) for game in games) for door in ("web", "mail"))
    assert web > 0 and mail > 0
    print(f"{kills} kills. {web} orders on the web and {mail} by mail, in {len(games)} games, are each there once. "
          "Every record audits, and every message was answered.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--kills", type=int, default=1000)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="estafette-") as folder:
        host = Host(arguments.program.resolve(), Path(folder))
        try:
            soak(host, arguments.kills)
        finally:
            host.kill()


if __name__ == "__main__":
    sys.exit(main())
