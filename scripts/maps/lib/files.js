// Reading a map's lists and writing its file.

import { readFileSync } from 'node:fs';

/**
 * The rows of a comma-separated list, by the names in its first line. Fields are never quoted,
 * and lines that start with # are comments.
 * @param {URL} file
 * @returns {Record<string, string>[]}
 */
export function readRows(file) {
  const [columns, ...rows] = readFileSync(file, 'utf8')
    .split(/\r?\n/)
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map((line) => line.split(','));
  return rows.map((row) => {
    if (row.length !== columns.length) {
      throw new Error(`${file.pathname}: expected ${columns.length} fields in "${row.join()}"`);
    }
    return Object.fromEntries(columns.map((column, i) => [column, row[i]]));
  });
}

/**
 * JSON with one place, link, shape or row of hexes to a line, so that a correction is a one-line change.
 * @param {{map: object, grid?: {sections: {rows: string[]}[]}} & Record<string, object>} contents
 */
export function mapFileText({ map, grid, ...lists }) {
  /** @param {unknown} value */
  const text = (value) =>
    Array.isArray(value)
      ? `[\n${value.map((item) => `  ${JSON.stringify(item)}`).join(',\n')}\n ]`
      : JSON.stringify(value);
  /** @param {object} object */
  const members = (object) => Object.entries(object).map(([name, value]) => ` "${name}": ${text(value)}`);
  const hexes = grid ? [` "grid": ${JSON.stringify(grid, null, 1).replaceAll('\n', '\n ')}`] : [];
  return `{"map": {\n${members(map).join(',\n')}},\n${[...hexes, ...members(lists)].join(',\n')}\n}\n`;
}
