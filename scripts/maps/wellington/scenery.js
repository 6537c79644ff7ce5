// All that is drawn round the duchies, from Natural Earth and scenery.json.

import { readFileSync } from 'node:fs';
import { flatten, simplify, smooth } from '../lib/geometry.js';
import { borders, land, largeRivers } from '../lib/natural-earth.js';
import { rangeOutline } from '../lib/relief.js';

/** @import {Sheet} from '../lib/projection.js' */
/** @typedef {[latitude: number, longitude: number]} Position */

/**
 * @type {{
 *   rivers: Record<string, Position[]>,
 *   sierras: Record<string, {km: number, crest: Position[]}>,
 *   captions: {text: string, at: Position}[],
 *   boxes: {name: string, aliases: string[], at?: Position, traits: {port?: number}}[],
 * }}
 */
const traced = JSON.parse(readFileSync(new URL('scenery.json', import.meta.url), 'utf8'));

// Portugal, Spain, France and Andorra, whose frontiers have hardly moved since 1812.
const COUNTRIES = ['620', '724', '250', '020'];

/**
 * @param {Position} position
 * @param {Sheet} sheet
 */
function coordinates(position, sheet) {
  const [x, y] = flatten([sheet.project(...position)]);
  return { x, y };
}

/** @param {Sheet} sheet */
export function scenery(sheet) {
  /** @param {Position[]} positions */
  const projected = (positions) => positions.map((position) => sheet.project(...position));
  const smallRivers = Object.values(traced.rivers).map((river) => simplify(smooth(projected(river), 2), 0.8));
  return {
    land: land(sheet).map(flatten),
    heights: Object.values(traced.sierras).map(({ km, crest }) =>
      flatten(rangeOutline(projected(crest), km * sheet.unitsPerKm)),
    ),
    rivers: [...largeRivers(sheet), ...smallRivers].map(flatten),
    borders: borders(sheet, COUNTRIES).map(flatten),
    captions: traced.captions.map(({ text, at }) => ({ text, ...coordinates(at, sheet) })),
  };
}

/**
 * The holding boxes. The play book names each of them; where they are drawn is ours.
 * @param {Sheet} sheet
 */
export function boxes(sheet) {
  return traced.boxes.map(({ name, aliases, at, traits }) => ({
    name,
    aliases,
    ...(at && coordinates(at, sheet)),
    symbol: 'box',
    anchor: traits.port ? true : undefined,
    traits: Object.keys(traits).length > 0 ? traits : undefined,
    label: 'published',
    labels: at && { position: 'house' },
  }));
}
