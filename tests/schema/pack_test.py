"""schema/pack.schema.json against the built-in packs."""

import json
from pathlib import Path
from typing import Any

from schemas import ROOT, SchemaTest, validator, without

PACK = validator("pack")
SMALL = {
    "format": 1,
    "id": "toy",
    "title": "Toy",
    "rules": "toy",
    "pool": "Pool",
    "places": [{"name": "Pool"}, {"name": "Ligny", "x": 1, "y": 2}],
    "links": [{"between": ["Pool", "Ligny"], "kind": "road"}],
    "piles": [{"id": "hand", "seen_by": "owner", "seat": "blue"}],
    "cards": [{"id": 1, "deck": "hand", "traits": {"cp": 2, "kind": "battle"}}],
    "values": [{"id": "table", "value": [1, 2], "label": "series"}],
    "scenarios": [{"id": "toy-1", "title": "Toy", "setup": [{"piece": "ney", "at": "Ligny"}]}],
}


def merged(*folders: Path) -> dict[str, Any]:
    pack: dict[str, Any] = {}
    for part in (part for folder in folders for part in sorted(folder.glob("*.json"))):
        for key, value in json.loads(part.read_text(encoding="utf-8")).items():
            pack[key] = pack.get(key, []) + value if isinstance(value, list) else value
    for path in pack.pop("include", []):
        for key, items in json.loads((ROOT / "adjudicator/games" / path).read_text(encoding="utf-8")).items():
            by_id = {item["id"]: item for item in items}
            for own in pack.get(key, []):
                by_id[own["id"]] = by_id.get(own["id"], {}) | own
            pack[key] = list(by_id.values())
    return pack


def changed(key: str, **fields: Any) -> dict[str, Any]:
    """The small pack, with other fields in the first item of one list."""
    items: Any = SMALL[key]
    return SMALL | {key: [items[0] | fields]}


class Packs(SchemaTest):
    def test_every_built_in_pack_fits(self) -> None:
        folders = sorted(ROOT.glob("adjudicator/games/*/data"))
        self.assertTrue(folders)
        for folder in folders:
            inner = [[folder, path] for path in sorted(folder.iterdir()) if path.is_dir()]
            for parts in inner or [[folder]]:
                with self.subTest(str(parts[-1].relative_to(ROOT))):
                    self.assert_fits(PACK, merged(*parts))

    def test_one_fault_spoils_a_good_pack(self) -> None:
        self.assert_fits(PACK, SMALL)
        self.assert_each_is_rejected(PACK, {
            "a later format": SMALL | {"format": 2},
            "no pool": without(SMALL, "pool"),
            "a misspelt list": SMALL | {"peices": []},
            "a misspelt field": changed("places", alias=["Box"]),
            "an x with no y": changed("places", x=3),
            "a link to itself": changed("links", between=["Ligny", "Ligny"]),
            "a private pile with no owner": SMALL | {"piles": [{"id": "hand", "seen_by": "owner"}]},
            "a card without a number": changed("cards", id="one"),
            "a fraction": changed("cards", traits={"cp": 1.5}),
            "an unknown label": changed("values", label="official"),
            "an empty row": changed("values", value=[]),
            "troops with no count": changed("scenarios", setup=[{"troops": "foot", "at": "Ligny"}]),
        })
