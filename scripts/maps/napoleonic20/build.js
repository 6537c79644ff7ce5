// Writes the map files of Vittoria 20 and Albion 20, each from its survey and terrain.json. The country is stretched to
// fit the hexes that the rules name, and Albion's row 00 is out of play so that its towns keep their numbers.
// tests/games/napoleonic20/maps_test.cpp checks the results against the published rules.

import { readFileSync, writeFileSync } from 'node:fs';
import { mapFileText } from '../lib/files.js';
import { Surveyor } from '../lib/hex-map.js';

/** @param {string} name */
const read = (name) => JSON.parse(readFileSync(new URL(`${name}.json`, import.meta.url), 'utf8'));

for (const game of ['vittoria-20', 'albion-20']) {
  const file = new URL(`../../../adjudicator/games/napoleonic20/data/${game}/map.json`, import.meta.url);
  writeFileSync(file, mapFileText(new Surveyor(read(game), read('terrain')).map()));
  console.log(`Wrote ${file.pathname}`);
}
