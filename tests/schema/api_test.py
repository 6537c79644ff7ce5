"""The real server's routes, bodies and answers are those of schema/openapi.json."""

import http.client
import json
import os
import random
import re
import subprocess
import tempfile
from contextlib import closing
from typing import Any

from schemas import ROOT, SchemaTest, validator, without

OPENAPI = json.loads((ROOT / "schema" / "openapi.json").read_text(encoding="utf-8"))
OPERATIONS = {
    (method.upper(), path): operation
    for path, item in OPENAPI["paths"].items()
    for method, operation in item.items()
    if method != "parameters"
}


def validator_for(media: dict[str, Any]) -> Any:
    name, definition = re.findall(r"^(\w+)\.schema\.json(?:#/\$defs/(\w+))?$", media["schema"]["$ref"])[0]
    return validator(name, definition)


class ApiTest(SchemaTest):
    def serve(self, *options: str) -> None:
        self.database = f"{self.enterContext(tempfile.TemporaryDirectory())}/games.db"
        command = [os.environ["ESTAFETTE"], "serve", "--db", self.database, "--port", "0", "--no-rate-limit", *options]
        server = self.enterContext(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        self.addCleanup(server.terminate)
        assert server.stdout
        self.port = int(re.findall(r":(\d+)/", server.stdout.readline())[0])
        self.called: set[tuple[str, str]] = set()

    def call(self, method: str, target: str, status: int, body: Any = None, token: str = "") -> Any:
        """The operation must list that status, and the body and the answer must fit its schemas."""
        request = f"{method} {target}".split("?")[0]
        [route] = [key for key in OPERATIONS if re.fullmatch(re.sub("{.*?}", "[^/]+", " ".join(key)), request)]
        self.called.add(route)
        operation = OPERATIONS[route]
        if body is not None:
            self.assert_fits(validator_for(operation["requestBody"]["content"]["application/json"]), body)
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        with closing(http.client.HTTPConnection("127.0.0.1", self.port)) as connection:
            connection.request(method, target, None if body is None else json.dumps(body), headers)
            response = connection.getresponse()
            values = [json.loads(line) for line in response.read().splitlines()]
        self.assertEqual(response.status, status, values[0])
        described = operation["responses"][str(status)]
        if "$ref" in described:
            described = OPENAPI["components"]["responses"][described["$ref"].split("/")[-1]]
        schema = validator_for(described["content"][response.getheader("Content-Type")])
        for value in values:
            self.assert_fits(schema, value)
        return values[0]

    def test_it_describes_exactly_the_routes_that_there_are(self) -> None:
        routes = re.findall(r'Route{"(\w+)", "(/api/[^"]*)"', (ROOT / "web" / "site.cpp").read_text(encoding="utf-8"))
        self.assertEqual({(method, re.sub(r":(\w+)", r"{\1}", path)) for method, path in routes}, set(OPERATIONS))

    def test_a_game_against_the_computer_fits(self) -> None:
        self.serve()
        scenario = next(each for each in self.call("GET", "/api/scenarios", 200) if each["computer"])
        first, *others = scenario["seats"]
        players = [{"name": "Ann", "seats": [first]}, {"computer": True, "seats": others}]
        game = self.call("POST", "/api/games", 201, {"scenario": scenario["id"], "players": players})["game"]
        self.assertTrue(self.call("GET", f"/api/games/{game}", 200)["players"][1]["computer"])
        self.assertTrue(self.call("GET", f"/api/games/{game}/record", 200)["players"][1]["computer"])

    def test_every_operation_fits_from_creation_to_the_result(self) -> None:
        self.serve("--public-url", "https://games.example.org")
        scenario = self.call("GET", "/api/scenarios", 200)[0]
        player = {"name": "Ann", "seats": scenario["seats"], "email": "ann@example.org"}
        game = {"scenario": scenario["id"], "players": [player], "options": {"pace": "strict"}}
        self.call("POST", "/api/games", 401, game)
        command = [os.environ["ESTAFETTE"], "creation-key", "--db", self.database]
        key = subprocess.check_output(command, text=True).strip()
        self.call("POST", "/api/games", 400, {**game, "scenario": "chess"}, key)
        ours = self.call("GET", f"/api/scenarios/{scenario['id']}/pack", 200)
        self.call("POST", "/api/packs", 401, ours)
        self.call("POST", "/api/packs", 422, {"base": "chess"}, key)
        pack = self.call("POST", "/api/packs", 201, {"base": ours["id"]}, key)["pack"]
        created = self.call("POST", "/api/games", 201, {**game, "pack": pack}, key)
        path = f"/api/games/{created['game']}"
        self.assertEqual(self.call("GET", f"{path}/differences", 200), {"differences": []})
        join = {"code": created["invitations"][0]["code"], "phrase": "up guards"}
        first_token = self.call("POST", f"{path}/join", 200, join)["token"]
        self.call("POST", f"{path}/join", 403, join)
        self.call("POST", f"{path}/sign-in", 403, {"code": join["code"]})
        token = self.call("POST", f"{path}/token", 200, token=first_token)["token"]
        self.call("GET", path, 401, token=first_token)

        chooser = random.Random(1)
        for _ in range(12):
            question = self.call("GET", path, 200, token=token)["questions"][0]
            order = {"seat": question["seat"], "text": chooser.choice(question["choices"])}
            self.call("POST", f"{path}/preview", 200, order, token)
            self.call("POST", f"{path}/orders", 200, {**order, "question": question["id"]}, token)
        self.call("POST", f"{path}/orders", 409, {**order, "question": question["id"]}, token)
        self.assertIn("error", self.call("POST", f"{path}/orders", 422, {"text": "play Zzyzx"}, token))
        self.call("GET", f"{path}/frames/0", 200)
        self.call("GET", f"{path}/frames/9999", 404)

        self.call("POST", f"{path}/talk", 200, {"text": "Hard pounding"}, token)
        self.call("POST", f"{path}/talk", 400, {"text": "Hello", "to": "Nobody"}, token)
        self.assertEqual(self.call("GET", f"{path}/talk", 200, token=token)[-1]["text"], "Hard pounding")
        self.assertEqual(self.call("GET", f"{path}/talk", 200), [])
        self.call("PUT", f"{path}/notes", 200, {"text": "Mind the Douro.\nAnd Soult."}, token)
        self.assertEqual(self.call("GET", f"{path}/notes", 200, token=token), {"text": "Mind the Douro.\nAnd Soult."})
        self.call("GET", f"{path}/notes", 401)

        resignations = "\n".join(f"{seat}: resign" for seat in scenario["seats"])
        self.call("POST", f"{path}/orders", 200, {"text": resignations}, token)
        self.call("GET", f"{path}/record", 200)
        view = self.call("GET", path, 200)
        self.assertEqual(self.call("GET", "/api/games?q=ann", 200)["games"][0]["result"], view["result"]["text"])
        faults = {"no seq": without(view, "seq"), "an unknown status": {**view, "status": "paused"}}
        self.assert_each_is_rejected(validator("api", "view"), faults)
        self.assertEqual(self.called, set(OPERATIONS))
