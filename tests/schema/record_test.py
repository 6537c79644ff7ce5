"""schema/record.schema.json against records that the programs write. CTest names them in the environment."""

import functools
import json
import os
import subprocess
from typing import Any

from schemas import SchemaTest, validator, without

LINE = validator("record")
NOTE = validator("record", "note")
PACK = validator("pack")

Record = list[dict[str, Any]]


@functools.cache
def record_from(program: str, *arguments: str) -> Record:
    output = subprocess.run([os.environ[program], *arguments], check=True, stdout=subprocess.PIPE).stdout
    return [json.loads(line) for line in output.splitlines()]


def finished_game() -> Record:
    return record_from("WRITE_RECORD", "wellington-1812")


def first(line_type: str) -> dict[str, Any]:
    return next(line for line in finished_game() if line["type"] == line_type)


class Records(SchemaTest):
    def assert_record_fits(self, record: Record) -> None:
        self.assertEqual(record[-1]["type"], "receipt")
        for number, line in enumerate(record, 1):
            with self.subTest(line=number):
                self.assert_fits(LINE, line)
                if line["type"] == "opened":
                    self.assert_fits(NOTE, json.loads(line["note"]))
                if line["type"] == "pack":
                    self.assert_fits(PACK, json.loads(line["text"]))

    def test_the_tutorial_fits(self) -> None:
        self.assert_record_fits(record_from("ESTAFETTE", "example", "wellington-tutorial"))

    def test_a_finished_game_with_every_type_of_line_fits(self) -> None:
        records = [finished_game(), record_from("WRITE_RECORD", "open-table")]
        for record in records:
            self.assert_record_fits(record)
        types = {line["type"] for record in records for line in record}
        self.assertEqual(types, set(LINE.schema["properties"]["type"]["enum"]))

    def test_one_fault_spoils_a_good_line(self) -> None:
        ordered = first("ordered")
        roll = next(line["rolls"][0] for line in finished_game() if "rolls" in line)
        shadow = {"do": "card", "from": "deck", "to": "hand", "back": "deck", "hidden": True}
        self.assert_fits(LINE, ordered | {"rolls": [roll], "facts": [shadow]})
        self.assert_each_is_rejected(LINE, {
            "no type": without(ordered, "type"),
            "an unknown type": ordered | {"type": "whispered"},
            "an entry outside the chain": without(ordered, "prev"),
            "a short hash": ordered | {"prev": "abc"},
            "a local time": ordered | {"at": "2026-01-01T12:00:00+01:00"},
            "an order with no seat": without(ordered, "seat"),
            "a die of 0": ordered | {"rolls": [roll | {"dice": [0]}]},
            "a roll with no purpose": ordered | {"rolls": [without(roll, "for")]},
            "an unknown fact": ordered | {"facts": [{"do": "juggle"}]},
            "a hidden card that is named": ordered | {"facts": [shadow | {"card": 17}]},
            "a second creation": first("created") | {"seq": 5},
            "a phrase of two lines": first("joined") | {"phrase": "up\nguards"},
            "an end with no secret": without(first("finished"), "cards_secret"),
            "an unsigned receipt": first("receipt") | {"signature": ""},
        })

    def test_one_fault_spoils_a_good_note(self) -> None:
        draw = {"m": 1, "from": [1, 2], "drew": 2, "at": 0}
        note = json.loads(first("opened")["note"]) | {"draws": [draw]}
        self.assert_fits(NOTE, note)
        self.assert_each_is_rejected(NOTE, {
            "no nonce": without(note, "nonce"),
            "a draw from nothing": note | {"draws": [draw | {"from": []}]},
            "a draw with no position": note | {"draws": [without(draw, "at")]},
        })
