#pragma once

namespace estafette::skirmish {

inline constexpr const char* pack_text = R"({
"format": 1, "id": "skirmish", "title": "Skirmish", "rules": "skirmish", "pool": "Pool",
"sides": [{"id": "west", "name": "West"}, {"id": "east", "name": "East"}],
"seats": [{"id": "red", "name": "Red", "side": "west"}, {"id": "blue", "name": "Blue", "side": "east"},
          {"id": "green", "name": "Green", "side": "east"}],
"places": [{"name": "Pool"}, {"name": "0101"}, {"name": "0102", "aliases": ["Château Neuf"]},
           {"name": "0201", "aliases": ["Château Vieux"]}, {"name": "0202"}, {"name": "0301"}, {"name": "0302"}],
"link_kinds": [{"id": "open"}],
"links": [{"between": ["0101", "0102"], "kind": "open"}, {"between": ["0101", "0201"], "kind": "open"},
          {"between": ["0102", "0201"], "kind": "open"}, {"between": ["0102", "0202"], "kind": "open"},
          {"between": ["0201", "0202"], "kind": "open"}, {"between": ["0201", "0301"], "kind": "open"},
          {"between": ["0201", "0302"], "kind": "open"}, {"between": ["0202", "0302"], "kind": "open"},
          {"between": ["0301", "0302"], "kind": "open"}],
"pieces": [{"id": "hussars", "name": "King's Hussars", "seat": "red", "strength": 2},
           {"id": "guard", "name": "Guard", "seat": "blue", "strength": 4},
           {"id": "dummy", "name": "Dummy", "seat": "blue", "strength": 0},
           {"id": "scouts", "name": "Scouts", "seat": "green", "strength": 1}],
"troops": [{"id": "militia", "name": "Militia", "seat": "red", "total": 9}],
"piles": [{"id": "deck", "seen_by": "nobody"}, {"id": "discards", "seen_by": "everyone"},
          {"id": "red", "seat": "red", "hand": true, "seen_by": "owner"},
          {"id": "blue", "seat": "blue", "hand": true, "seen_by": "owner"},
          {"id": "green", "seat": "green", "hand": true, "seen_by": "owner"}],
"cards": [{"id": 1, "name": "Halt", "deck": "deck", "traits": {"halt": 1}},
          {"id": 2, "name": "Ambush", "deck": "deck", "traits": {"halt": 1}},
          {"id": 3, "name": "Flood", "deck": "deck", "traits": {"halt": 1}},
          {"id": 4, "name": "Rumour", "deck": "deck"}, {"id": 5, "name": "Gossip", "deck": "deck"},
          {"id": 6, "name": "Hearsay", "deck": "deck"}, {"id": 7, "name": "Whisper", "deck": "deck"},
          {"id": 8, "name": "Tale", "deck": "deck"}],
"tracks": [{"id": "turn", "name": "Turn", "shown": true}, {"id": "moves"}, {"id": "score", "name": "Score", "shown": true}],
"markers": [{"id": "moved", "name": "Moved", "on": "piece", "shows": "name"}],
"scenarios": [{"id": "skirmish", "title": "Skirmish", "setup": [
    {"piece": "hussars", "at": "0101"}, {"piece": "guard", "at": "0302"}, {"piece": "dummy", "at": "0302"},
    {"piece": "scouts", "at": "0301"}, {"troops": "militia", "count": 5, "at": "0101"}]}]
})";

}  // namespace estafette::skirmish
