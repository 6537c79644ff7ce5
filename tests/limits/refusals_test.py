"""Goes past the limits of docs/limits.md, with the program under a cap on memory and processor time.

Usage: refusals_test.py PROGRAM [TEST...]
"""
import json
import re
import resource
import socket
import sys
import tempfile
import unittest
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1]))
from support.program import Game, Program  # noqa: E402

MB = 2 ** 20
HEADERS = "From: ann@example.org\nSubject: Orders\n"


def cap():
    resource.setrlimit(resource.RLIMIT_DATA, (256 * MB, 256 * MB))
    resource.setrlimit(resource.RLIMIT_CPU, (5, 5))


class Capped(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="estafette-")))
        self.program = Program([PROGRAM], self.folder, cap)

    def assert_refused(self, reason, *arguments, given=""):
        with self.subTest(reason):
            code, printed, complaint = self.program.attempt(*arguments, given=given.encode())
            self.assertIn(reason, printed[:5000] + complaint[:5000])
            self.assertEqual(code, 1)


def mime(*parts):
    return (HEADERS + "Content-Type: multipart/mixed; boundary=b\n\n" + "".join(f"--b\n{part}\n" for part in parts)
            + "--b--\n")


def html(body):
    return HEADERS + "Content-Type: text/html\n\n" + body


def take_text(file):
    text = file.read_text(encoding="utf-8")
    file.unlink()
    return text


def nested(depth):
    return HEADERS + "".join(f"Content-Type: multipart/mixed; boundary=b{n}\n\n--b{n}\n" for n in range(depth)) + "\n"


class Mail(Capped):
    def test_each_excess_is_named(self):
        for reason, message in [
            ("larger than 10 MB", HEADERS + "\n" + "a" * 40 * MB),
            ("headers are larger than 256 KB", HEADERS + "a: b\n" * 60_000 + "\npass"),
            ("list of addresses larger than 16 KB", HEADERS + "To: " + "a:" * 9_000 + "\n\npass"),
            ("parts are larger than 512 KB", mime("Content-Type: message/rfc822\n\n" + "To: a@b,c@d,e@f\n" * 190_000)),
            ("parts are larger than 512 KB", mime("Content-Type: text/plain" + ";a=b" * 2 * MB + "\n\npass")),
            ("more than 200000 lines", mime("a:b\n" * 2 * MB)),
            ("more than 2000 parts", mime(*["\na"] * MB)),
            ("more than 2000 parts", nested(1000) + "--x\n" * 2 * MB),
            ("nested more than 32 deep", nested(1900) + "pass"),
            ("more than 2 MB of text", HEADERS + "\n" + "a " * 4 * MB),
            ("more than 50000 lines of text", HEADERS + "\n" + ">\n" * 190_000),
            ("more than 1000 lines that are not quoted", HEADERS + "\n" + "We march.\n" * 49_000),
            ("more than 20000 tags", html("<br>" * 400_000)),
            ("nested more than 300 deep", html("<div>" * 19_000)),
            ("leaves too many tags open", html("<p>" + "<b>" * 200 + "<p>a" * 19_000)),
            ("a tag of more than 2000 words", html("<p " + " ".join(f"a{n}" for n in range(200_000)) + ">")),
            ("too intricate", html('<p><b title="' + "a" * MB + '">' + "<p>a" * 9_000)),
        ]:
            self.assert_refused(reason, "mail", "read", "-", given=message)

    def test_a_long_thread_and_a_large_attachment_are_read(self):
        photograph = "Content-Type: image/jpeg\nContent-Transfer-Encoding: base64\n\n" + ("A" * 64 + "\n") * 155_000
        quoted = '<div style="margin: 0; color: black"><span lang="en">Hill moves to Elvas.</span></div>\n' * 4_900
        for message in (mime("\npass", photograph), HEADERS + "\npass\n" + "> Hill moves to Elvas.\n" * 49_000,
                        html(f"pass<blockquote>{quoted}</blockquote>")):
            self.assertEqual(json.loads(self.program.run("mail", "read", "-", given=message.encode()))["text"], "pass")

    def test_the_pipe_sets_an_excess_aside_and_does_not_bounce_it(self):
        self.program.run("new", "vittoria-20", "--player", "Ann=allied,french")
        self.program.run("mail", "receive", given=mime(*["\na"] * MB).encode())
        self.assertIn("more than 2000 parts", self.program.run("mail", "aside"))

    def test_a_players_own_lines(self):
        (self.folder / "estafette.toml").write_text("[mail]\npictures = false\n")
        with self.program.serving() as client:
            Game.start(client, "open-table", email="ann@example.org")
        key = re.search(r"ek\w{20}", self.letters())[0]
        for reason, text in [
            ("at most 500 lines", "roll\n" * 900),
            ("at most 100000 bytes", (";" * 60_000 + "\n") * 30),
            # Each line is long enough to have been wrapped by a mail program.
            ("Nothing done", "roll " + ("a " * 37 + "\n") * 499),
        ]:
            with self.subTest(reason):
                self.program.run("mail", "receive", given=f"From: ann@example.org\nSubject: {key}\n\n{text}".encode())
                self.assertIn(reason, self.letters())

    def letters(self):
        self.program.run("mail", "send")
        return "".join(take_text(letter) for letter in self.folder.glob("estafette-mail/new/*"))


class Files(Capped):
    def test_records(self):
        entry = {"seq": 0, "prev": "", "type": "created"}
        for reason, record in [
            ("at most 2000000 lines", "\n" * 20 * MB),
            ("Line 1 of the file cannot be read", "a\n" * 1_900_000),
            ("longer than 8 MB", "[" + "0," * 5 * MB + "0]"),
            ("nested more than 32 deep", "[" * MB),
            ("more than 2000 keys", json.dumps(dict.fromkeys(range(200_000)))),
            ("more than 100 notes", json.dumps({**entry, "sealed": ["a"] * 100_000})),
        ]:
            self.assert_refused(reason, "audit", "-", given=record)

    def test_packs(self):
        grid = {"grid": {"sections": [{"rows": [". " * 900] * 900}]}}
        for reason, name, text in [
            ("2000000 bytes in all", "a.csv", "a" * 40 * MB),
            ("20000 rows", "a.csv", "Counter,Strength\n" + "a,1\n" * 400_000),
            ("200 columns", "a.csv", "Counter,Strength\n" + "a," * 900_000),
            ("nested more than 32 deep", "a.json", '{"a":' * 200_000 + "1" + "}" * 200_000),
            ("at most 200", "a.json", json.dumps(grid)),
        ]:
            (self.folder / name).write_text(text)
            self.assert_refused(reason, "pack", "check", name, "--base", "vittoria-20")
        (self.folder / "many").mkdir()
        for number in range(81):
            (self.folder / f"many/{number}.csv").write_text("Counter,Strength\n")
        self.assert_refused("80 files", "pack", "check", "many", "--base", "vittoria-20")

    def test_a_file_of_orders_that_never_ends(self):
        with self.program.serving() as client:
            game = Game.start(client, "vittoria-20")
        self.assert_refused("is too long", "order", game.id, "--token", game.tokens["allied"], "--file", "/dev/zero")


class Requests(Capped):
    def exchange(self, client, request):
        with socket.create_connection(("127.0.0.1", client.port), timeout=60) as connection:
            connection.sendall(request.encode())
            return connection.makefile().read()

    def test_orders(self):
        with self.program.serving("--no-rate-limit") as client:
            game = Game.start(client, "open-table")
            before = game.view()["seq"]
            for reason, body in [
                ("at most 65536 bytes", {"text": "roll\n" * 80_000}),
                ("at most 500 orders", {"text": "roll;" * 13_000}),
                ("order", {"text": ";" * 65_000}),
                ("at most 400 characters", {"text": "a " * 30_000}),
                ("100 dice", {"text": "roll 101d6"}),
                ("1000 sides", {"text": "roll d1001"}),
                ("30 dice", {"text": "roll 31d6 in secret"}),
                ("1000", {"text": "new deck Events: 1-9999"}),
                ("10000", {"text": "seal Plan: " + "a" * 60_000}),
                ("at most 40", {"text": "propose " + "add 1 to Turn; " * 4_000}),
                ("nested more than 32 deep", "[" * 500_000),
                ("more than 2000 keys", json.dumps(dict.fromkeys(range(30_000)))),
            ]:
                with self.subTest(reason):
                    status, answer = client.attempt("POST", game.path + "/orders", body,
                                                    {"Authorization": "Bearer " + game.tokens["red"]})
                    self.assertIn(reason, json.loads(answer)["error"])
                    self.assertIn(status, (400, 422))
            self.assertEqual(game.view()["seq"], before)
            game.send("red", "roll 100d1000")

    def test_sizes(self):
        post = "POST /api/games HTTP/1.1\r\nHost: localhost\r\n"
        with self.program.serving("--no-rate-limit") as client:
            for status, reason, request in [
                (414, "1024 characters", f"GET /api/{'a' * 2000} HTTP/1.1\r\n\r\n"),
                (431, "32000 bytes", "GET /" + "a" * MB),
                (431, "32000 bytes", post + f"X: {'a' * 8000}\r\n" * 90 + "\r\n"),
                (413, "524288 bytes", post + f"Content-Length: {10 ** 15}\r\n\r\n"),
                (413, "524288 bytes", post + f"Content-Length: {20 * MB}\r\n\r\n" + "a" * 20 * MB),
                (413, "524288 bytes", post + "Transfer-Encoding: chunked\r\n\r\n" + f"400\r\n{'a' * 1024}\r\n" * 9000),
                (413, "12500000 bytes", post.replace("games", "packs") + f"Content-Length: {13 * MB}\r\n\r\n"),
            ]:
                with self.subTest(request[:80]):
                    answer = self.exchange(client, request)
                    self.assertTrue(answer.startswith(f"HTTP/1.1 {status}"), answer[:200])
                    self.assertIn(reason, answer)
            parts = '--b\r\nContent-Disposition: form-data; name="a"\r\n\r\n\r\n' * 100_000 + "--b--"
            self.assertIn("at most 200 parts", client.attempt("POST", "/api/packs", parts)[1])

    def test_a_refused_body_is_not_taken_for_the_next_request(self):
        health = "GET /health HTTP/1.1\r\nHost: localhost\r\n"
        with self.program.serving() as client:
            both = self.exchange(client, f"{health}\r\n{health}Connection: close\r\n\r\n")
            self.assertEqual(both.count("HTTP/1.1 200"), 2)
            one = self.exchange(client, f"POST /api/games HTTP/1.1\r\nContent-Length: {MB}\r\n\r\n{health}\r\n")
            self.assertEqual(one.count("HTTP/1.1 "), 1)

    def test_a_post_needs_no_length_if_it_has_no_body(self):
        with self.program.serving() as client:
            request = "POST /api/games HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n"
            self.assertIn("not valid JSON", self.exchange(client, request))

    def test_the_rate_is_limited_for_each_client_of_a_proxy(self):
        with self.program.serving("--public-url", "https://games.example.org") as client:
            def create(address):
                return client.attempt("POST", "/api/games", {}, {"X-Forwarded-For": address})
            answers = [create(f"192.0.2.{number}, 198.51.100.1") for number in range(30)]
            self.assertEqual([status for status, _ in answers[:10]], [400] * 10)
            self.assertIn("Too many requests", dict(answers)[429])
            self.assertEqual(create("198.51.100.2")[0], 400)


if __name__ == "__main__":
    PROGRAM = Path(sys.argv.pop(1)).resolve()
    unittest.main()
