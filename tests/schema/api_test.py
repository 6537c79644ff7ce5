"""The real server's bodies and answers fit schema/api.schema.json."""

import http.client
import json
import os
import random
import re
import subprocess
import tempfile
from contextlib import closing
from typing import Any

from schemas import SchemaTest, validator, without


class ApiTest(SchemaTest):
    def setUp(self) -> None:
        folder = self.enterContext(tempfile.TemporaryDirectory())
        command = [os.environ["ESTAFETTE"], "serve", "--db", f"{folder}/games.db", "--port", "0", "--no-rate-limit"]
        server = self.enterContext(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        self.addCleanup(server.terminate)
        assert server.stdout
        self.port = int(re.findall(r":(\d+)/", server.stdout.readline())[0])

    def call(self, path: str, answer: str, body: tuple[str, Any] | None = None, token: str = "") -> Any:
        """`answer` and the first of `body` name the definitions that they must fit."""
        if body:
            self.assert_fits(validator("api", body[0]), body[1])
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        with closing(http.client.HTTPConnection("127.0.0.1", self.port)) as connection:
            connection.request("POST" if body else "GET", path, json.dumps(body[1]) if body else None, headers)
            value = json.load(connection.getresponse())
        self.assert_fits(validator("api", answer), value)
        return value

    def test_every_route_fits_from_creation_to_the_result(self) -> None:
        scenario = self.call("/api/scenarios", "scenarios")[0]
        player = {"name": "Ann", "seats": scenario["seats"], "email": "ann@example.org"}
        game = {"scenario": scenario["id"], "players": [player], "options": {"pace": "strict"}}
        created = self.call("/api/games", "created", ("new_game", game))
        path = f"/api/games/{created['game']}"
        join = {"code": created["invitations"][0]["code"], "phrase": "up guards"}
        token = self.call(f"{path}/join", "admission", ("join", join))["token"]
        self.call(f"{path}/join", "error", ("join", join))

        chooser = random.Random(1)
        for _ in range(12):
            question = self.call(path, "view", token=token)["questions"][0]
            order = {"seat": question["seat"], "text": chooser.choice(question["choices"])}
            self.call(f"{path}/preview", "preview", ("preview_request", order), token)
            self.call(f"{path}/orders", "answer", ("orders", {**order, "question": question["id"]}), token)
        self.assertIn("error", self.call(f"{path}/orders", "answer", ("orders", {"text": "play Zzyzx"}), token))
        self.call(f"{path}/frames/0", "view")
        resignations = "\n".join(f"{seat}: resign" for seat in scenario["seats"])
        self.call(f"{path}/orders", "answer", ("orders", {"text": resignations}), token)

        view = self.call(path, "view")
        self.assertIn("result", view)
        faults = {"no seq": without(view, "seq"), "an unknown status": {**view, "status": "paused"}}
        self.assert_each_is_rejected(validator("api", "view"), faults)
