// The duchies and lines of march, from duchies.csv and lines.csv.

import { readRows } from '../lib/files.js';
import { aside, between, flatten } from '../lib/geometry.js';

/** @import {Point} from '../lib/geometry.js' */
/** @import {Sheet} from '../lib/projection.js' */

/**
 * The labels of those parts that differ from the label of the whole.
 * @param {string} label
 * @param {string[][]} parts pairs of a part and its label
 */
function differing(label, parts) {
  const others = parts.filter(([, own]) => own && own !== label);
  return others.length > 0 ? Object.fromEntries(others) : undefined;
}

/** @param {Record<string, string>} row */
function symbol(row) {
  if (row.fortress) return 'star';
  return row.key ? 'square' : 'circle';
}

/** @param {Sheet} sheet */
export function duchies(sheet) {
  return readRows(new URL('duchies.csv', import.meta.url)).map((row) => {
    const [x, y] = sheet.project(Number(row.latitude), Number(row.longitude));
    const [right, down] = (row.nudge || '0 0').split(' ').map(Number);
    const numbers = ['key', 'fortress', 'port'].filter((trait) => row[trait]);
    return {
      name: row.name,
      aliases: row.aliases ? row.aliases.split(';') : [],
      x: Math.round(x + right),
      y: Math.round(y + down),
      symbol: symbol(row),
      badge: row.fortress || undefined,
      anchor: row.port ? true : undefined,
      name_side: 'below',
      traits: {
        region: row.region,
        home: row.home,
        ...Object.fromEntries(numbers.map((trait) => [trait, Number(row[trait])])),
      },
      label: row.label,
      labels: differing(row.label, [
        ['position', 'house'],
        ...row.labels.split(' ').map((pair) => pair.split('=')),
      ]),
    };
  });
}

/** @param {{name: string, x: number, y: number}[]} places */
export function lines(places) {
  /** @type {(name: string) => Point} */
  const centre = (name) => {
    const place = places.find((candidate) => candidate.name === name);
    if (!place) throw new Error(`lines.csv names ${name}, which is not in duchies.csv`);
    return [place.x, place.y];
  };
  return readRows(new URL('lines.csv', import.meta.url)).map((row) => {
    const [from, to] = [centre(row.from), centre(row.to)];
    const label = row.label || 'house';
    // A quadratic curve strays half as far as its control point.
    const control = aside(between(from, to, 0.5), from, to, 2 * Number(row.bow));
    return {
      between: [row.from, row.to],
      kind: row.kind,
      bend: row.bow ? flatten([control]) : undefined,
      label,
      labels: differing(label, [['kind', row.kind_label]]),
    };
  });
}
