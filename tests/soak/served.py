"""A real server in a folder of its own, and games that are played on it by both doors.

Each order carries a numbered private note, which would show if it were lost or run twice.
"""
import email
import http.client
import json
import re
import socket
import sqlite3
import subprocess
import threading
import time
from contextlib import closing

SCENARIO = "wellington-1812"
SEATS = ["britain", "spain", "sud", "nord"]
ORDERS_IN_A_GAME = 300
PATIENCE = 120
NO_ANSWER = (OSError, http.client.HTTPException, json.JSONDecodeError)


def wait_until(condition, complaint):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, complaint
        time.sleep(0.01)


class Host:
    def __init__(self, program, folder):
        self.program = program
        self.folder = folder
        self.database = folder / "estafette.db"
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        (folder / "estafette.toml").write_text(
            "[mail]\npictures = false\nletters_per_hour = 100000\ndelay_seconds = 0\n")
        self.pipes = set()
        self.read = {}
        self.reading = threading.Lock()
        self.log = ""
        self.start()

    def start(self):
        # Python ignores SIGXFSZ, and so then does the server: a write past a limit on files fails as on a full disk.
        self.server = subprocess.Popen([self.program, "serve", "--port", str(self.port), "--no-rate-limit"],
                                       cwd=self.folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
                                       restore_signals=False)
        greeting = self.server.stdout.readline()
        # A build with an old cpp-httplib says so first.
        if "only on loopback" in greeting:
            greeting = self.server.stdout.readline()
        assert "is serving" in greeting, greeting

    def wait(self):
        """Returns the server's exit code."""
        if not self.server.stdout.closed:
            self.log += self.server.communicate(timeout=PATIENCE)[0]
        return self.server.returncode

    def kill(self, pipes=True):
        for process in (self.server, *(self.pipes.copy() if pipes else ())):
            process.kill()
        self.wait()

    def run(self, *arguments, given=None):
        return subprocess.run([self.program, *arguments], cwd=self.folder, input=given, capture_output=True, text=True)

    def query(self, sql):
        with closing(sqlite3.connect(self.database, timeout=PATIENCE, isolation_level=None)) as database:
            return database.execute(sql).fetchall()

    def ask(self, method, path, body=None, headers=None):
        """One try. Returns the status and the text."""
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            connection.request(method, path, body and json.dumps(body), headers or {})
            response = connection.getresponse()
            return response.status, response.read().decode()

    def call(self, *request, **more):
        """Tries until it has a whole answer."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            try:
                status, text = self.ask(*request, **more)
                answer = json.loads(text)
                assert status == 200, answer
                return answer
            except NO_ANSWER:
                time.sleep(0.01)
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
        """The headers of each, and the receipts that it holds."""
        with self.reading:
            for path in self.folder.glob("estafette-mail/new/*"):
                if path not in self.read:
                    whole = path.read_bytes()
                    letter = email.message_from_bytes(whole[:whole.index(b"\n\n")])
                    self.read[path] = letter, set(re.findall(rb"estafette:\w+:\d+:", whole))
            return list(self.read.values())

    def wait_for_the_post(self):
        """Until the server has by itself made a letter of every notice that needs one."""
        wait_until(lambda: not self.query("SELECT 1 FROM outbox WHERE sent_at IS NULL"), "letters are still owed")
        stamps = {re.search(r"\.(\w+)@", letter["Message-ID"])[1] for letter, _ in self.letters()}
        lost = {stamp[:16] for stamp, in self.query("SELECT stamp FROM outbox WHERE sent_to IS NOT NULL")} - stamps
        assert not lost, f"{lost} are marked as sent, and were not"


class Game:
    def __init__(self, host):
        self.host = host
        made = json.loads(host.run("new", SCENARIO, "--json", "--player", "Ann=" + ",".join(SEATS),
                                   "--email", "Ann=ann@example.org").stdout)
        self.id = made["game"]
        self.code = made["invitations"][0]["code"]
        self.token = json.loads(host.run("join", self.id, self.code, "--phrase", "soak", "--json").stdout)["token"]
        self.path = f"/api/games/{self.id}"
        self.bearer = {"Authorization": "Bearer " + self.token}
        self.key = None
        self.notes = {"web": [], "mail": []}
        self.receipts = []

    def view(self):
        return self.host.call("GET", self.path, headers=self.bearer)

    def next_order(self, door, dice):
        """A random one, or nothing if the game has had enough."""
        questions = self.view()["questions"]
        if questions and len(self.notes[door]) < ORDERS_IN_A_GAME:
            return f"{questions[0]['seat']}: {dice.choice(questions[0]['choices'])}"

    def web_request(self, order):
        note = f"web {len(self.notes['web'])}"
        body = {"text": f"{order}\nnote {note}"}
        return "POST", self.path + "/orders", body, {**self.bearer, "Idempotency-Key": note}

    def acknowledged(self, answer):
        assert not answer["refused"], answer
        self.notes["web"].append(f"web {len(self.notes['web'])}")
        self.receipts.append(json.dumps(answer["receipt"]))

    def order_on_the_web(self, dice):
        """False if the game has had enough."""
        if order := self.next_order("web", dice):
            self.acknowledged(self.host.call(*self.web_request(order)))
        return bool(order)

    def order_by_mail(self, dice):
        if order := self.next_order("mail", dice):
            self.write(order)
        return bool(order)

    def message(self, order=""):
        def has_key():
            for letter, _ in self.host.letters():
                if f"<game.{self.id}@" in letter["References"]:
                    self.key = re.search(r"ek\w{20}", letter["Message-ID"])[0]
            return self.key
        wait_until(lambda: self.key or has_key(), "no letter came")
        note = f"mail {len(self.notes['mail'])}"
        return (f"From: ann@example.org\nSubject: {self.key}\nMessage-ID: {self.message_id(note)}\n\n"
                f"{order}\nnote {note}\n")

    def write(self, order=""):
        self.host.pipe(self.message(order))
        self.notes["mail"].append(f"mail {len(self.notes['mail'])}")

    def message_id(self, note):
        return f"<{self.id}.{note.replace(' ', '.')}@example.org>"

    def verify_orders(self):
        kept = self.host.call("GET", self.path + "/notes", headers=self.bearer)["text"].splitlines()
        for door, sent in self.notes.items():
            assert [note for note in kept if note.startswith(door)] == sent, f"{self.id}: {kept} is not {sent}"
        record = self.host.ask("GET", self.path + "/record", headers=self.bearer)[1]
        (self.host.folder / self.id).write_text("\n".join(self.receipts))
        audit = self.host.run("audit", "-", *(["--receipt", self.id] if self.receipts else []), given=record)
        assert audit.returncode == 0, audit.stdout + audit.stderr

    def verify_letters(self, letters):
        """Every message is answered, and the player has been told how the game stands at last."""
        answered = {letter["In-Reply-To"].strip() for letter, _ in letters}
        unanswered = {self.message_id(note) for note in self.notes["mail"]} - answered
        assert not unanswered, f"no letter answers {unanswered}"
        for seq in (0, self.view()["seq"]):
            receipt = f"estafette:{self.id}:{seq}:".encode()
            assert any(receipt in receipts for _, receipts in letters), f"no letter tells of {receipt}"
