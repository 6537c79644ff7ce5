// Surveys Europe from Lisbon to Moscow, and cuts from it the sheet of each of War and Peace's three theatres.
//
// There is one grid of 54 columns and 55 rows, so where sheets overlap a hex has the same number, terrain, town and
// rivers. A conic projection is stretched so that each of the 28 hexes that the set-ups name (named-hexes.csv) lies
// where its troops stood. Towns, rivers, ranges and frontiers are traced by latitude and longitude.

import { readFileSync, writeFileSync } from 'node:fs';
import { mapFileText, readRows } from '../lib/files.js';
import { area, clipPolygon, flatten, inside, onCanvas, simplify } from '../lib/geometry.js';
import { HexGrid } from '../lib/hex-grid.js';
import { Surveyor } from '../lib/hex-map.js';
import { europeSheet } from './sheet.js';

/** @import {Point} from '../lib/geometry.js' */
/** @import {Hex} from '../lib/hex-grid.js' */
/** @import {Position} from './sheet.js' */
/** @typedef {{columns: [number, number], rows: [number, number]}} Cut */

const WHOLE = /** @type {Cut} */ ({ columns: [1, 54], rows: [1, 55] });
const NUMBERING = { tops: 'pointed', numbering: 'lettered-rows', rows_from: 'south' };
// A hex whose centre is afloat is still land if this many of six points round it are ashore.
const ASHORE = 4;

const europe = JSON.parse(readFileSync(new URL('europe.json', import.meta.url), 'utf8'));
const towns = readRows(new URL('towns.csv', import.meta.url));
const namedHexes = readRows(new URL('named-hexes.csv', import.meta.url));

/** @type {(row: Record<string, string>) => Position} */
const position = (row) => [Number(row.latitude), Number(row.longitude)];

/**
 * Rows A, C, E and so on lie half a hex to the east, on every sheet.
 * @param {Cut} cut
 */
function layoutOf({ columns, rows }) {
  const size = { columns: columns[1] - columns[0] + 1, rows: rows[1] - rows[0] + 1 };
  const section = { first_column: columns[0], first_row: rows[0], ...size };
  return { ...NUMBERING, shifted: rows[1] % 2 === 1 ? 'odd' : 'even', sections: [section] };
}

function survey() {
  const grid = layoutOf(WHOLE);
  const pins = [...towns, ...namedHexes].filter(({ hex }) => hex).map((row) => ({ at: position(row), hex: row.hex }));
  return new Surveyor(
    {
      ...europe,
      grid,
      coast: true,
      towns: towns.map((town) => ({ name: town.name, at: position(town), hex: town.hex, terrain: town.size })),
      rivers: Object.entries(europe.rivers).map(([name, course]) => ({ terrain: 'river', name, course })),
      roads: [],
    },
    europe.terrain,
    europeSheet(new HexGrid(grid), pins),
  );
}

/**
 * Fills out the coast, and takes out of play the lands that no scenario reaches.
 * @param {Surveyor} surveyor
 */
function settleGround(surveyor) {
  const { grid, ground, land } = surveyor;
  const offshore = new Set(surveyor.shore().flatMap((hex) => grid.neighbours(hex)));
  for (const hex of [...offshore].filter((each) => ground.get(each) === 'sea')) {
    const [x, y] = hex.centre;
    const round = [0, 1, 2, 3, 4, 5].map((i) => (i * Math.PI) / 3);
    const ashore = round.filter((a) => land.some((ring) => inside([x + 36 * Math.cos(a), y + 36 * Math.sin(a)], ring)));
    if (ashore.length >= ASHORE) ground.set(hex, 'clear');
  }
  for (const { hex, terrain } of namedHexes) ground.set(grid.hex(hex), terrain);
  const barred = new Set(europe.beyond.flatMap((/** @type {Position[]} */ outline) => surveyor.hexesOf({ outline })));
  const cities = new Set(surveyor.towns.values());
  if (cities.size < towns.length || namedHexes.some(({ hex }) => cities.has(grid.hex(hex)))) {
    throw new Error('A town shares its hex with another, or with a hex that a scenario names');
  }
  const mainland = new Set([surveyor.hexAt('Paris')]);
  for (const hex of mainland) {
    const open = grid.neighbours(hex).filter((next) => surveyor.inPlay(next) && (cities.has(next) || !barred.has(next)));
    for (const next of open) mainland.add(next);
  }
  for (const hex of grid.hexes.filter((each) => surveyor.inPlay(each) && !mainland.has(each))) ground.set(hex, 'beyond');
}

/**
 * Each hex's country. A later outline covers an earlier one.
 * @param {Surveyor} surveyor
 */
function countriesOf(surveyor) {
  /** @type {Map<Hex, string>} */
  const countries = new Map();
  for (const { id, outline } of europe.countries) {
    for (const hex of surveyor.hexesOf({ outline })) countries.set(hex, id);
  }
  for (const { name, country } of towns) countries.set(surveyor.hexAt(name), country);
  for (const { hex, country } of namedHexes) countries.set(surveyor.grid.hex(hex), country);
  for (const { id, around = [], from } of europe.countries) {
    for (const centre of around.map((/** @type {string} */ name) => surveyor.hexAt(name))) {
      const taken = [centre, ...surveyor.grid.neighbours(centre)].filter((hex) => countries.get(hex) === from);
      for (const hex of taken) countries.set(hex, id);
    }
  }
  const stateless = surveyor.grid.hexes.filter((hex) => surveyor.inPlay(hex) && !countries.has(hex));
  if (stateless.length > 0) throw new Error(`No country has ${stateless.map((hex) => hex.number).join(' ')}`);
  return countries;
}

/**
 * @param {Surveyor} surveyor
 * @param {Map<Hex, string>} countries
 * @param {Cut} cut
 */
function sheetOf(surveyor, countries, cut) {
  const layout = layoutOf(cut);
  const sheet = new HexGrid(layout);
  const hexes = sheet.hexes.map(({ number }) => surveyor.grid.hex(number));
  const numbers = new Set(hexes.map(({ number }) => number));
  const [dx, dy] = [0, 1].map((axis) => sheet.hexes[0].centre[axis] - hexes[0].centre[axis]);
  /** @type {(point: Point) => Point} */
  const shifted = ([x, y]) => [x + dx, y + dy];
  const shores = surveyor.land.map((ring) => clipPolygon(ring.map(shifted), sheet.canvas));
  /** @type {(side: string) => boolean} */
  const isDry = (side) => side.split('/').every((n) => numbers.has(n) && surveyor.inPlay(surveyor.grid.hex(n)));
  const rows = sheet.sections[0].map((row) => row.map(({ number }) => surveyor.kindOf(surveyor.grid.hex(number)).letter));
  return {
    map: {
      label: 'house',
      credit: europe.credit,
      land: shores.filter((ring) => area(ring) > 200).map((ring) => flatten(simplify(ring, 1.5))),
      captions: surveyor.survey.captions.flatMap(({ at, ...caption }) => {
        const [x, y] = flatten([shifted(surveyor.point(at))]);
        const fits = [-150, 150].every((end) => onCanvas([x + end, y + end / 3], sheet.canvas));
        return fits ? [{ ...caption, x, y }] : [];
      }),
    },
    grid: {
      ...layout,
      towns_by: 'name',
      label: 'house',
      sections: [{ first_column: cut.columns[0], first_row: cut.rows[0], rows: rows.map((row) => row.join(' ')) }],
    },
    terrain: europe.terrain,
    hexes: towns
      .map(({ name, port, aliases }) => ({
        hex: surveyor.hexAt(name).number,
        name,
        ...(aliases && { aliases: aliases.split('/') }),
        ...(port && { anchor: true }),
      }))
      .filter(({ hex }) => numbers.has(hex)),
    hexsides: surveyor
      .hexsides()
      .map((river) => ({ ...river, between: river.between.split(' ').filter(isDry).join(' ') }))
      .filter(({ between }) => between),
    regions: europe.countries
      .map((/** @type {Record<string, string>} */ { id, name, colour }) => {
        const own = hexes.filter((hex) => surveyor.inPlay(hex) && countries.get(hex) === id);
        return { id, name, style: 'country', colour, hexes: own.map(({ number }) => number).join(' ') };
      })
      .filter((/** @type {{hexes: string}} */ region) => region.hexes),
  };
}

const surveyor = survey();
settleGround(surveyor);
const countries = countriesOf(surveyor);
for (const [theatre, cut] of Object.entries(europe.sheets)) {
  const file = new URL(`../../../adjudicator/games/war_and_peace/data/${theatre}/map.json`, import.meta.url);
  writeFileSync(file, mapFileText(sheetOf(surveyor, countries, cut)));
  console.log(`Wrote ${file.pathname}`);
}
// With a file's name, it writes the whole of Europe there too.
if (process.argv[2]) writeFileSync(process.argv[2], mapFileText(sheetOf(surveyor, countries, WHOLE)));
