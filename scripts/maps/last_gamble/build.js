// Writes the map file of Napoleon's Last Gamble: four sheets, from the Sambre to Brussels. It reads survey.json and
// terrain.json, and stretches the country so that each hex that the Expansion Kit names has its town or road.

import { readFileSync, writeFileSync } from 'node:fs';
import { mapFileText } from '../lib/files.js';
import { HexGrid } from '../lib/hex-grid.js';
import { Surveyor } from '../lib/hex-map.js';
import { pinnedSheet } from '../lib/projection.js';

/** @import {Hex} from '../lib/hex-grid.js' */

/** @param {string} name */
const read = (name) => JSON.parse(readFileSync(new URL(`${name}.json`, import.meta.url), 'utf8'));
const survey = read('survey');

/** The towns whose hexes are published hold the sheet, with some pins between them to keep it flat. */
function sheet() {
  const grid = new HexGrid(survey.grid);
  /** @type {{at: [number, number], hex?: string}[]} */
  const points = [...survey.towns, ...survey.pins];
  const pins = points.flatMap(({ at, hex }) => (hex ? [{ at, point: grid.hex(hex).centre }] : []));
  return pinnedSheet(grid.canvas, survey.units_per_km, pins);
}

const surveyor = new Surveyor(survey, read('terrain'), sheet());
const { grid } = surveyor;
const map = surveyor.map();

/**
 * Hexes as a pack's blocks, one for each run down a column of a section.
 * @param {Hex[]} hexes
 */
function blocks(hexes) {
  /** @type {Hex[][]} */
  const runs = [];
  for (const hex of [...new Set(hexes)].sort((a, b) => a.column - b.column || a.row - b.row)) {
    const run = runs.at(-1);
    if (run?.[1].column === hex.column && run[1].row === hex.row - 1) run[1] = hex;
    else runs.push([hex, hex]);
  }
  return runs.map(([first, last]) => (first === last ? first.number : `${first.number}-${last.number}`)).join(' ');
}

function southOfTheSambre() {
  const sides = map.hexsides.filter(({ terrain }) => terrain === 'sambre').flatMap(({ between }) => between.split(' '));
  const bank = new Set([grid.hex('SX1616')]);
  for (const hex of bank) {
    for (const next of grid.neighbours(hex)) {
      if (!sides.includes([hex.number, next.number].sort().join('/'))) bank.add(next);
    }
  }
  if (bank.has(grid.hex('SX1409'))) throw new Error('The Sambre does not run from edge to edge, south of Charleroi');
  return bank;
}

/**
 * The hexes of the northern sheet, south of its row 24, that are on or beside some roads.
 * @param {string[]} names
 */
function beside(names) {
  const roads = map.roads.filter(({ name = '' }) => names.includes(name));
  const on = roads.flatMap(({ through }) => through.split(' ')).filter((number) => number.startsWith('NX'));
  const near = on.map((number) => grid.hex(number)).flatMap((hex) => [hex, ...grid.neighbours(hex)]);
  return near.filter(({ number, row }) => number.startsWith('NX') && row >= 24);
}

/**
 * @param {string} number
 * @param {number} range
 */
function within(number, range) {
  let hexes = [grid.hex(number)];
  for (let ring = 0; ring < range; ring += 1) hexes = [...new Set(hexes.flatMap((hex) => [hex, ...grid.neighbours(hex)]))];
  return hexes;
}

const south = southOfTheSambre();
const north = grid.hexes.filter((hex) => hex.number.startsWith('S') && !south.has(hex));
const bridgeheads = ['SX0608', 'SX2712'].map((number) => grid.hex(number));
/** @type {[id: string, name: string, hexes: Hex[]][]} */
const zones = [
  ['north-bank', 'north of the Sambre', north],
  ['south-bank', 'south of the Sambre', [...south]],
  ['prussian-outposts', 'north of the Sambre, or in Marchienne or Châtelet', [...north, ...bridgeheads]],
  ['uccle', 'within 7 hexes of NX0913', within('NX0913', 7)],
  ['schaerbeek', 'within 6 hexes of NX1607', within('NX1607', 6)],
  [
    'left-wing',
    'south of row 24, on or beside the three roads to Waterloo',
    beside(['Alsemberg road', 'Brussels highway', 'Boitsfort road']),
  ],
  ['right-wing', 'south of row 24, on or beside the Wavre road', beside(['Wavre road'])],
];
// From the south, as the rules count them.
const sections = [...grid.sections].reverse().map((rows, i) => {
  const hexes = rows.flat();
  const name = hexes[0].number.slice(0, -4);
  const corners = `${hexes[0].number}-${hexes[hexes.length - 1].number}`;
  return { id: name.toLowerCase(), name, hexes: corners, traits: { section: i + 1 }, label: 'published' };
});
const regions = [...sections, ...zones.map(([id, name, hexes]) => ({ id, name, hexes: blocks(hexes), label: 'published' }))];

const file = new URL('../../../adjudicator/games/last_gamble/data/map.json', import.meta.url);
writeFileSync(file, mapFileText({ ...map, regions }));
console.log(`Wrote ${file.pathname}`);
