"""What the tests of the schemas share."""

import json
import unittest
from functools import cache
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

ROOT = Path(__file__).resolve().parents[2]


@cache
def validator(name: str, definition: str | None = None) -> Draft202012Validator:
    """For one of the files in schema/, or one of the definitions in it."""
    schema = json.loads((ROOT / "schema" / f"{name}.schema.json").read_text(encoding="utf-8"))
    Draft202012Validator.check_schema(schema)
    if definition:
        schema = {"$ref": f"#/$defs/{definition}", "$defs": schema["$defs"]}
    return Draft202012Validator(schema)


def without(value: dict[str, Any], key: str) -> dict[str, Any]:
    return {other: item for other, item in value.items() if other != key}


class SchemaTest(unittest.TestCase):
    def assert_fits(self, schema: Draft202012Validator, value: Any) -> None:
        if fault := best_match(schema.iter_errors(value)):
            self.fail(f"{fault.json_path}: {fault.message}")

    def assert_each_is_rejected(self, schema: Draft202012Validator, faults: dict[str, Any]) -> None:
        for fault, value in faults.items():
            with self.subTest(fault):
                self.assertFalse(schema.is_valid(value))
