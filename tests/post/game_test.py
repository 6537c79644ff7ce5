"""A whole game by e-mail, through real servers, while things go wrong."""
import json
import os
import queue
import random
import signal
import subprocess
import time

from player import lines_to_copy, reply_to, text_of
from provider import PATIENCE, Provider, wait_until

SCENARIO, SIDES = "vittoria-20", ("allied", "french")
ANN, BOB = "ann@example.net", "bob@example.net"


class Game(Provider):
    def setUp(self):
        super().setUp()
        self.latest = {}
        self.answers = {}
        self.seen = set()
        self.log = open(self.folder / "estafette.log", "w+")
        self.addCleanup(self.log.close)

    def serve(self):
        self.server = self.start(os.environ["ESTAFETTE"], "serve", "--port", "0", cwd=self.folder,
                                 env=self.environment(), stdout=subprocess.DEVNULL, stderr=self.log)

    def kill(self):
        os.killpg(self.server.pid, signal.SIGKILL)
        self.server.wait()

    def logged(self):
        return (self.folder / "estafette.log").read_text()

    def read_until(self, condition):
        while not (result := condition()):
            try:
                address, letter = self.sent.get(timeout=PATIENCE)
            except queue.Empty:
                self.fail("No letter came. The host's log:\n" + self.logged())
            # One that was sent just before a kill comes again, with the same stamp.
            stamp = letter["Message-ID"].partition("@")[0].rpartition(".")[2]
            if stamp not in self.seen:
                self.answers.setdefault(letter["In-Reply-To"].strip(), []).append(letter)
            self.seen.add(stamp)
            self.latest[address] = letter
        return result

    def answer_to(self, reply):
        return self.read_until(lambda: self.answers.get(reply["Message-ID"]))[0]

    def ask(self, address, text):
        reply = reply_to(self.latest[address], text)
        self.deliver(reply.as_bytes())
        return self.answer_to(reply)

    def view(self):
        return json.loads(self.estafette("view", self.game, "--json").stdout)

    def asked_or_over(self):
        if all(letter["Subject"].startswith("Game over") for letter in self.latest.values()):
            return "over"
        return next((address for address, letter in self.latest.items() if lines_to_copy(letter)), None)

    def send_through_trouble(self, number, reply, dice):
        if number == 4:
            self.stop_smtp()
            before = self.view()["seq"]
            self.deliver(reply.as_bytes())
            wait_until(lambda: "Letters are still queued" in self.logged(), "sending fails")
            self.assertGreater(self.view()["seq"], before, "the game goes on without the SMTP server")
            self.kill()
            self.start_smtp()
            self.serve()
            return
        self.deliver(*[reply.as_bytes()] * (2 if number % 5 == 0 else 1))
        if number == 7:
            self.deliver(b"From: eve@example.com\r\n\r\n" + b"resign\r\n" * 1_400_000, b"\x01 not mail\r\n")
        # A host that has just started looks at once, so the second kill falls while it is at work.
        if number % 3 == 0:
            for pause in (0, dice.uniform(0.05, 0.6)):
                time.sleep(pause)
                self.kill()
                self.serve()

    def test_two_players_finish_a_game_by_replying(self):
        self.write_settings(mail="letters_per_hour = 1000")
        self.game = json.loads(self.estafette(
            "new", SCENARIO, "--json", "--player", "Ann=" + SIDES[0], "--player", "Bob=" + SIDES[1],
            "--email", "Ann=" + ANN, "--email", "Bob=" + BOB).stdout)["game"]
        self.serve()
        self.read_until(lambda: len(self.latest) == 2)
        for address in (ANN, BOB):
            self.ask(address, "I accept\nphrase the words of " + address[:3])

        dice = random.Random(1)
        notes = {ANN: [], BOB: []}
        replies = []
        while (address := self.read_until(self.asked_or_over)) != "over":
            number = len(replies) + 1
            self.assertLess(number, 400)
            choices = lines_to_copy(self.latest[address])
            order = choices[-1] if number in (3, 4, 5, 6) else choices[0]
            # A note is taken from any letter, so it would show a message that was run twice.
            notes[address].append(f"message {number}")
            replies.append(reply_to(self.latest[address], f"{order}\nnote message {number}", style=number))
            self.send_through_trouble(number, replies[-1], dice)
            answer = text_of(self.answer_to(replies[-1]))
            self.assertIn("Done:", answer, order)
            self.assertNotIn("Refused:", answer, order)
        print(f"The game took {len(replies)} replies.")
        self.assertGreater(len(replies), 7)

        self.assertIn("image/png", [part.get_content_type() for part in self.latest[ANN].walk()])
        for address in (ANN, BOB):
            letter = self.ask(address, "notes\nrecord")
            kept = text_of(letter).partition("YOUR NOTES\n----------\n")[2].partition("\n\n")[0]
            self.assertEqual(kept.splitlines(), notes[address])
        record = next(part for part in letter.walk() if part.get_filename() == self.game + ".jsonl")
        audit = self.estafette("audit", "-", given=record.get_content().decode())
        self.assertEqual(audit.returncode, 0, audit.stdout)
        self.assertEqual([len(self.answers[reply["Message-ID"]]) for reply in replies], [1] * len(replies))
        self.assertEqual(set(self.latest), {ANN, BOB}, "no stranger is answered")
        aside = self.estafette("mail", "aside").stdout
        self.assertIn("larger than 10 MB", aside)
        self.assertIn("not an e-mail message", aside)
        self.assertNotRegex(self.logged(), "ek[0-9a-f]{20}")
