"""The real program in a folder of its own, and players of it, for the tests of limits, fixtures and installation."""
import http.client
import json
import re
import subprocess
from contextlib import closing, contextmanager

PATIENCE = 120


class Program:
    """`command` is all that comes before the arguments. `before` runs in each process as it starts."""

    def __init__(self, command, folder, before=None):
        self.command = [str(word) for word in command]
        self.options = {"cwd": folder, "preexec_fn": before}

    def attempt(self, *arguments, given=b""):
        done = subprocess.run([*self.command, *arguments], input=given, capture_output=True, timeout=PATIENCE,
                              **self.options)
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    def run(self, *arguments, given=b""):
        code, printed, complaint = self.attempt(*arguments, given=given)
        assert code == 0, f"{arguments} exits with {code}: {printed[:2000]}{complaint}"
        return printed

    def commands(self, *above):
        """Each command's words, such as "mail send", with its flags."""
        usage = self.run(*above, "--help")
        inner = re.findall(r"^  (\S+)", usage.partition("Subcommands:")[2], re.MULTILINE)
        if not inner:
            return {" ".join(above): sorted(set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", usage)))}
        return {words: flags for word in inner for words, flags in self.commands(*above, word).items()}

    @contextmanager
    def serving(self, *arguments):
        with subprocess.Popen([*self.command, "serve", *arguments, "--port", "0"], stdout=subprocess.PIPE, text=True,
                              **self.options) as process:
            try:
                address = re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())
                assert address, "the server did not start"
                yield Client(int(address[1]))
                process.terminate()
                assert process.wait(PATIENCE) == 0, f"the server exits with {process.returncode}"
            finally:
                process.kill()


class Client:
    def __init__(self, port):
        self.port = port

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)

    def attempt(self, method, path, body=None, headers=None):
        with closing(self.connect()) as connection:
            connection.request(method, path, json.dumps(body) if isinstance(body, dict) else body, headers or {})
            response = connection.getresponse()
            return response.status, response.read().decode()

    def text(self, path, body=None, token=None):
        status, text = self.attempt("GET" if body is None else "POST", path, body,
                                    {"Authorization": "Bearer " + token} if token else {})
        assert status in (200, 201), f"{path} {body} answers {status}: {text[:2000]}"
        return text

    def call(self, path, body=None, token=None):
        return json.loads(self.text(path, body, token))


class Game:
    """A game on a server. `tokens` has each seat's."""

    def __init__(self, client, game, tokens):
        self.client, self.id, self.tokens = client, game, tokens
        self.path = "/api/games/" + game
        self.last_asked = None

    @classmethod
    def start(cls, client, scenario, email=None):
        """With a player for each seat. `email` is the first one's."""
        seats = next(offered["seats"] for offered in client.call("/api/scenarios") if offered["id"] == scenario)
        players = [{"name": f"Player {number}", "seats": [seat]} for number, seat in enumerate(seats, 1)]
        if email:
            players[0]["email"] = email
        return cls.create(client, scenario, players)

    @classmethod
    def create(cls, client, scenario, players, **more):
        """Each person, with the computer last, joins for their first seat."""
        made = client.call("/api/games", {"scenario": scenario, "players": players, **more})
        return cls(client, made["game"], {
            seat: client.call(f"/api/games/{made['game']}/join", {"code": invited["code"], "phrase": seat})["token"]
            for seat, invited in zip((player["seats"][0] for player in players), made["invitations"])})

    def view(self, seat=None):
        return self.client.call(self.path, token=self.tokens.get(seat))

    def question(self):
        """None if nobody is asked anything."""
        for seat in sorted(self.tokens, key=lambda seat: seat != self.last_asked):
            for question in self.view(seat)["questions"]:
                if question["choices"]:
                    self.last_asked = seat
                    return question
        return None

    def send(self, seat, text):
        answer = self.client.call(self.path + "/orders", {"seat": seat, "text": text}, self.tokens[seat])
        assert not answer["refused"], answer

    def answer(self, question, dice):
        """At random, but not by ending the game."""
        choices = [choice for choice in question["choices"] if not choice.startswith("finish")]
        self.send(question["seat"], dice.choice(choices or question["choices"]))

    def record(self, seat=None):
        return self.client.text(self.path + "/record", token=self.tokens.get(seat))
