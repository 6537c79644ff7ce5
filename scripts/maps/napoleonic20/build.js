// Writes the map files of Vittoria 20 and Albion 20.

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
