// Writes the map file of Wellington, from three lists:
//
//   duchies.csv   Name, aliases, position, traits and labels. `nudge` moves a duchy right and down, in canvas units
//                 (about 0.6 km), and only to leave room for counters or to stay ashore. The largest move, about 35 km,
//                 is at Fuentes d'Oñoro.
//   lines.csv     Two duchies, the kind of line and its labels (house if blank). `bow` curves the line that far to its
//                 right, so that no two cross.
//   scenery.json  Small rivers, the crests of the sierras, captions and boxes, by latitude and longitude.
//
// tests/games/wellington/map_test.cpp checks the result against the play book. The set-ups, in scenarios.json beside
// the map, are edited directly.

import { writeFileSync } from 'node:fs';
import { mapFileText } from '../lib/files.js';
import { sheet } from '../lib/projection.js';
import { duchies, lines } from './board.js';
import { boxes, scenery } from './scenery.js';

const MAP_FILE = new URL('../../../adjudicator/games/wellington/data/map.json', import.meta.url);
const CREDIT = 'Unofficial map. Made with Natural Earth and GeoNames (CC BY 4.0).';

const iberia = sheet({ width: 2200, height: 1800 }, { north: 45.15, south: 35.75, west: -10.7 });
const places = duchies(iberia);
const links = lines(places);

writeFileSync(
  MAP_FILE,
  mapFileText({
    map: { ...iberia.canvas, label: 'house', credit: CREDIT, ...scenery(iberia) },
    places: [...places, ...boxes(iberia)],
    links,
  }),
);
console.log(`Wrote ${places.length} duchies and ${links.length} lines to ${MAP_FILE.pathname}`);
