"""What a running server does when its disk, its file or its host fails it. Usage: faults.py PROGRAM [TEST...]"""
import json
import random
import resource
import sys
import tempfile
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

from served import NO_ANSWER, Game, Host, wait_until

PROGRAM = Path(sys.argv.pop(1)).resolve()


class Faults(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="estafette-")))
        self.host = Host(PROGRAM, self.folder)
        self.addCleanup(self.host.kill)
        self.dice = random.Random(1)
        self.game = Game(self.host)
        self.play(self.game, 5)

    def tearDown(self):
        """Whatever went wrong, the log tells no secret."""
        hand = [card["name"] for hand in self.game_view["hands"].values() for card in hand.get("cards", [])]
        self.stop()
        self.assertNotRegex(self.host.log, r"e[ikts][0-9a-f]{20}|[0-9a-f]{64}|Sanitizer")
        for name in hand:
            self.assertNotIn(name, self.host.log)

    def play(self, game, orders):
        for _ in range(orders):
            game.order_on_the_web(self.dice)
        self.game_view = self.game.view()

    def stop(self):
        self.host.server.terminate()
        self.assertEqual(self.host.wait(), 0, self.host.log)

    def overwrite(self, offset, text):
        with open(self.host.database, "r+b") as file:
            file.seek(offset)
            was = file.read(len(text))
            file.seek(offset)
            file.write(text)
        return was

    def assert_cannot_write(self):
        """Returns the request that failed."""
        request = self.game.web_request(self.game.next_order("web", self.dice))
        status, text = self.host.ask(*request)
        self.assertEqual(status, 503)
        self.assertIn("database cannot be used just now", text)
        self.assertEqual(self.host.ask("GET", "/health")[0], 503)
        self.assertEqual(self.game.view(), self.game_view)
        return request

    def assert_takes(self, request):
        self.game.acknowledged(self.host.call(*request))
        self.assertEqual(self.host.call("GET", "/health"), {"status": "ok"})
        self.game.verify_orders()

    def test_a_full_disk_refuses_orders_and_they_go_through_when_there_is_room(self):
        self.host.wait_for_the_post()
        was = resource.prlimit(self.host.server.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(self.host.server.pid, resource.RLIMIT_FSIZE, (1, was[1]))
        request = self.assert_cannot_write()
        resource.prlimit(self.host.server.pid, resource.RLIMIT_FSIZE, was)
        self.assert_takes(request)
        self.stop()
        self.assertRegex(self.host.log, "The disk that holds the database .* is full")

    def test_a_read_only_database_can_be_read_and_the_pipe_asks_for_another_try(self):
        message = self.game.message()
        self.stop()
        # Permissions do not bind root. This byte of the header makes SQLite treat the file as if they did.
        was = self.overwrite(18, b"\3")
        self.host.start()
        request = self.assert_cannot_write()
        piped = self.host.run("mail", "receive", given=message)
        self.assertEqual(piped.returncode, 75)
        self.assertIn("cannot be opened for writing", piped.stderr)
        self.stop()
        self.overwrite(18, was)
        self.host.start()
        self.game.write()
        self.assert_takes(request)

    def test_a_damaged_or_newer_database_is_named_and_left_as_it_is(self):
        self.stop()
        for offset, text, complaint in [(100, b"\xff" * 200, "is damaged"), (60, b"\0\0\3\0", "from a newer release")]:
            was = self.overwrite(offset, text)
            before = self.host.database.read_bytes()
            for command, code in [(["serve", "--port", "0"], 1), (["check"], 1), (["mail", "receive"], 75)]:
                ran = self.host.run(*command, given="Subject: pass\n\n")
                self.assertEqual(ran.returncode, code)
                self.assertIn(complaint, ran.stderr)
            self.assertEqual(self.host.database.read_bytes(), before)
            self.overwrite(offset, was)
        self.host.start()
        self.game.verify_orders()

    def test_a_damaged_page_is_found_by_the_check_and_never_served_as_a_game(self):
        self.stop()
        [[page]] = self.host.query("SELECT rootpage FROM sqlite_schema WHERE name = 'entries'")
        self.overwrite((page - 1) * 4096, b"\xff" * 4096)
        self.host.start()
        self.assertEqual(self.host.ask("GET", self.game.path)[0], 503)
        check = self.host.run("check")
        self.assertEqual(check.returncode, 1)
        self.assertIn("is damaged", check.stdout + check.stderr)

    def test_a_damaged_game_takes_down_no_other(self):
        damaged = Game(self.host)
        self.stop()
        self.host.query("DROP TRIGGER entries_are_not_updated")
        self.host.query(f"UPDATE entries SET line = 'lost' WHERE game = '{damaged.id}'")
        self.host.query(f"UPDATE outbox SET details = 'lost', sent_at = NULL WHERE game = '{damaged.id}'")
        self.host.start()
        status, text = self.host.ask("GET", f"{damaged.path}?code={damaged.code}", headers=damaged.bearer)
        self.assertEqual(status, 500)
        self.assertIn("This game cannot be read", text)
        for path in ["/", "/games", "/api/games", "/health"]:
            self.assertEqual(self.host.ask("GET", path)[0], 200)
        self.play(self.game, 3)
        self.game.write()
        owed = f"SELECT 1 FROM outbox WHERE sent_at IS NULL AND game = '{self.game.id}'"
        wait_until(lambda: not self.host.query(owed), "its letters are held up")
        self.game.verify_letters(self.host.letters())
        self.assertRegex(self.host.run("check").stdout, f"(?s)Game {damaged.id} .*1 of 2 games passed")

    def test_sigterm_answers_every_order_that_it_keeps(self):
        games = [self.game] + [Game(self.host) for _ in range(5)]

        def play_until_stopped(game):
            try:
                while True:
                    status, text = self.host.ask(*game.web_request(""))
                    self.assertEqual(status, 200)
                    game.acknowledged(json.loads(text))
            except NO_ANSWER:
                return

        with ThreadPoolExecutor(len(games)) as pool:
            players = pool.map(play_until_stopped, games)
            wait_until(lambda: all(len(game.receipts) > 10 for game in games), "play did not begin")
            self.stop()
            list(players)
        self.assertFalse(Path(f"{self.host.database}-wal").exists())
        self.host.start()
        for game in games:
            game.verify_orders()

    def test_sigterm_while_the_computer_plays_leaves_its_games_to_go_on(self):
        def entries():
            return self.host.query("SELECT count(*) FROM entries WHERE line LIKE '%\"ordered\"%'")[0][0]

        for _ in range(8):
            self.assertEqual(self.host.ask("POST", "/api/games", {"scenario": "wellington-1813", "players": [
                {"computer": True, "seats": [side]} for side in ("allies", "french")]})[0], 201)
        for _ in range(2):
            before = entries()
            wait_until(lambda: entries() > before, "the computer does not play")
            self.stop()
            self.assertTrue(self.host.query("SELECT 1 FROM computer_turns"), "it had nothing left to do")
            self.assertIn("9 of 9 games passed", self.host.run("check").stdout)
            self.host.start()

    def test_a_backup_made_under_load_restores_to_games_that_go_on(self):
        games = [self.game, Game(self.host), Game(self.host)]
        over = threading.Event()

        def keep_playing(game):
            while not over.is_set() and game.order_on_the_web(random.Random()):
                pass

        with ThreadPoolExecutor(len(games)) as pool:
            players = pool.map(keep_playing, games)
            try:
                self.game.write()
                before = {game: game.receipts.copy() for game in games}
                self.assertEqual(self.host.run("backup", "saved.db").returncode, 0)
            finally:
                over.set()
            list(players)
        for game in games:
            game.verify_orders()
        self.stop()
        self.host.database.unlink()
        self.assertIn("new in 3 unfinished games", self.host.run("restore", "saved.db").stdout)
        self.host.start()
        for game in games:
            view = game.view()
            self.assertEqual(view["status"], "joining")
            self.assertTrue(all(json.loads(receipt)["seq"] < view["seq"] for receipt in before[game]))
            self.host.call("POST", game.path + "/orders", {"text": "phrase once more"}, game.bearer)
            self.host.call("POST", game.path + "/orders", {"text": game.next_order("mail", self.dice)}, game.bearer)
        self.assertIn("3 of 3 games passed", self.host.run("check").stdout)

    def test_the_web_and_several_processes_racing_to_answer_one_question_answer_it_once(self):
        for _ in range(3):
            question = self.game.view()["questions"][0]
            order = {"seat": question["seat"], "text": question["choices"][0], "question": question["id"]}

            def race(number):
                if number > 2:
                    return self.host.ask("POST", self.game.path + "/orders", order, self.game.bearer)[0] == 200
                return self.host.run("order", self.game.id, "--token", self.game.token, "--seat", order["seat"],
                                     "--question", order["question"], order["text"]).returncode == 0

            with ThreadPoolExecutor(6) as pool:
                self.assertEqual(sum(pool.map(race, range(6))), 1)
        self.assertEqual(self.host.run("check").returncode, 0)

    def test_a_reply_by_the_pipe_racing_the_web_answers_the_question_once(self):
        for race in range(4):
            self.game.write()
            answered = self.game.message_id(self.game.notes["mail"][-1])
            self.host.wait_for_the_post()
            [report] = [letter for letter, _ in self.host.letters() if letter["In-Reply-To"].strip() == answered]
            question = self.game.view()["questions"][0]
            text = f"{question['seat']}: {question['choices'][0]}"
            reply = (f"From: ann@example.org\nMessage-ID: <{race}@example.org>\n"
                     f"In-Reply-To: {report['Message-ID']}\n\n{text}\n")
            with ThreadPoolExecutor(1) as pool:
                piped = pool.submit(self.host.pipe, reply)
                # From well before the pipe has started to after it is done.
                wait([piped], [0, 0.02, 0.05, None][race])
                status = self.host.ask("POST", self.game.path + "/orders", {"text": text, "question": question["id"]},
                                       self.game.bearer)[0]
                piped.result()
            [[details]] = self.host.query("SELECT details FROM outbox WHERE kind = 'answer' ORDER BY id DESC LIMIT 1")
            by_mail = bool(json.loads(details).get("outcome", {}).get("done"))
            self.assertEqual(status, 409 if by_mail else 200)
        self.assertTrue(by_mail)
        self.assertEqual(self.host.run("check").returncode, 0)

    def test_only_the_owner_can_read_what_holds_keys_and_hands(self):
        self.game.write()
        self.host.run("backup", "saved.db")
        kept = [path for path in self.folder.rglob("*") if path.is_file() and path.suffix != ".toml"]
        self.assertGreater(len(kept), 4)
        self.assertEqual([path for path in kept if path.exists() and path.stat().st_mode & 0o077], [])


if __name__ == "__main__":
    unittest.main()
