// A grid of hexes, laid out and numbered as adjudicator/table/hex.hpp and a pack's "grid" have it.

import { between, distance, distanceToSegment } from './geometry.js';

/** @import {Canvas, Point} from './geometry.js' */
/** @typedef {{number: string, column: number, row: number, centre: Point}} Hex Its column and row count from 0. */
/** @typedef {{hexes: [Hex, Hex], ends: [Point, Point]}} Hexside */
/**
 * @typedef {object} Section As in a pack, but with the count of its columns and rows in place of their letters.
 * @property {number} columns
 * @property {number} rows
 * @property {number} [left]
 * @property {number} [top]
 * @property {number} [first_column]
 * @property {number} [first_row]
 * @property {string} [prefix]
 */
/**
 * @typedef {object} Layout
 * @property {Section[]} sections
 * @property {string} [tops]
 * @property {string} [shifted]
 * @property {string} [numbering]
 * @property {string} [columns_from]
 * @property {string} [rows_from]
 */

const RADIUS = 60;
export const ACROSS = 104;
const MARGIN = 36;

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number} measure
 */
function least(items, measure) {
  const measures = items.map(measure);
  return items[measures.reduce((best, value, i) => (value < measures[best] ? i : best), 0)];
}

/**
 * The cheapest way through a graph (Dijkstra).
 * @template Step
 * @param {string} start
 * @param {string} goal
 * @param {(node: string) => {to: string, cost: number, step: Step}[]} ways
 * @returns {Step[]}
 */
function cheapest(start, goal, ways) {
  const done = new Set();
  let open = [{ node: start, cost: 0, steps: /** @type {Step[]} */ ([]) }];
  while (open.length > 0) {
    const { node, cost, steps } = least(open, (entry) => entry.cost);
    if (node === goal) return steps;
    done.add(node);
    open.push(...ways(node).map((way) => ({ node: way.to, cost: cost + way.cost, steps: [...steps, way.step] })));
    open = open.filter((entry) => !done.has(entry.node));
  }
  throw new Error(`There is no way from ${start} to ${goal}`);
}

/**
 * The cost of a step that passes `point`, when it should keep to `line`.
 * @param {Point} point
 * @param {Point[]} line
 */
function straying(point, line) {
  return 1 + (Math.min(...line.slice(1).map((end, i) => distanceToSegment(point, line[i], end))) / 30) ** 2;
}

/**
 * @param {string} numbering
 * @param {number} column
 * @param {number} row
 */
function hexNumber(numbering, column, row) {
  /** @param {number} n */
  const figures = (n) => String(n).padStart(2, '0');
  /** @param {number} n */
  const letters = (n) => String.fromCharCode(65 + ((n - 1) % 26)).repeat(Math.ceil(n / 26));
  if (numbering === 'lettered-columns') return letters(column) + row;
  if (numbering === 'lettered-rows') return letters(row) + column;
  return numbering === 'row-column' ? figures(row) + figures(column) : figures(column) + figures(row);
}

/**
 * @param {Hex} one
 * @param {Hex} other
 * @returns {Hexside} running clockwise round `one`
 */
function hexside(one, other) {
  const [x, y] = one.centre;
  const angle = Math.atan2(other.centre[1] - y, other.centre[0] - x);
  /** @type {(turn: number) => Point} */
  const corner = (turn) => [
    Math.round(x + RADIUS * Math.cos(angle + turn)),
    Math.round(y + RADIUS * Math.sin(angle + turn)),
  ];
  return { hexes: [one, other], ends: [corner(-Math.PI / 6), corner(Math.PI / 6)] };
}

export class HexGrid {
  #layout;
  #byNumber;
  #byCell;
  /** @type {Map<string, Hexside[]> | undefined} */
  #sidesByCorner;

  /** @param {Layout} layout */
  constructor(layout) {
    this.#layout = layout;
    const columns = Math.max(...layout.sections.map((section) => (section.left ?? 0) + section.columns));
    const rows = Math.max(...layout.sections.map((section) => (section.top ?? 0) + section.rows));
    const [lines, along] = this.#turned([columns, rows]);
    const [width, height] = this.#turned([RADIUS * (0.5 + 1.5 * lines), ACROSS * (along + 0.5)]);
    /** @type {Canvas} */
    this.canvas = { width: 2 * MARGIN + width, height: 2 * MARGIN + height };
    /** Each section's rows of hexes. */
    this.sections = layout.sections.map((section) =>
      Array.from({ length: section.rows }, (_row, y) =>
        Array.from({ length: section.columns }, (_column, x) => this.#hexOf(section, x, y)),
      ),
    );
    this.hexes = this.sections.flat(2);
    this.#byNumber = new Map(this.hexes.map((hex) => [hex.number, hex]));
    this.#byCell = new Map(this.hexes.map((hex) => [String([hex.column, hex.row]), hex]));
  }

  /**
   * A grid of pointed hexes is one of flat hexes with x and y exchanged.
   * @param {Point} pair
   * @returns {Point}
   */
  #turned([a, b]) {
    return this.#layout.tops === 'pointed' ? [b, a] : [a, b];
  }

  /**
   * @param {Section} section
   * @param {number} x
   * @param {number} y
   * @returns {Hex}
   */
  #hexOf(section, x, y) {
    const { numbering = 'column-row', shifted, columns_from: columnsFrom, rows_from: rowsFrom } = this.#layout;
    const [column, row] = [(section.left ?? 0) + x, (section.top ?? 0) + y];
    const [line, along] = this.#turned([column, row]);
    const shift = line % 2 === (shifted === 'odd' ? 0 : 1) ? 1 : 0.5;
    const number = hexNumber(
      numbering,
      (section.first_column ?? 1) + (columnsFrom === 'east' ? section.columns - 1 - x : x),
      (section.first_row ?? 1) + (rowsFrom === 'south' ? section.rows - 1 - y : y),
    );
    const centre = this.#turned([MARGIN + RADIUS * (1 + 1.5 * line), MARGIN + ACROSS * (along + shift)]);
    return { number: (section.prefix ?? '') + number, column, row, centre };
  }

  /**
   * @param {number} column
   * @param {number} row
   */
  #around(column, row) {
    const cells = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => [column + across, row + down]));
    return cells.flatMap((cell) => this.#byCell.get(String(cell)) ?? []);
  }

  /** @param {string} number */
  hex(number) {
    const found = this.#byNumber.get(number);
    if (!found) throw new Error(`There is no hex ${number}`);
    return found;
  }

  /** @param {Point} point */
  nearest(point) {
    const [first, second] = this.#turned(point);
    const cell = this.#turned([(first - MARGIN - RADIUS) / (1.5 * RADIUS), (second - MARGIN) / ACROSS - 0.75]);
    const near = this.#around(Math.round(cell[0]), Math.round(cell[1]));
    return least(near.length > 0 ? near : this.hexes, (hex) => distance(hex.centre, point));
  }

  /** @param {Hex} hex */
  neighbours(hex) {
    const near = this.#around(hex.column, hex.row);
    return near.filter((other) => other !== hex && distance(hex.centre, other.centre) < ACROSS + 1);
  }

  /**
   * The hexes that best follow a line.
   * @param {Point[]} line
   * @param {(hex: Hex) => boolean} [allowed]
   */
  hexesAlong(line, allowed = () => true) {
    const first = this.nearest(line[0]);
    const steps = cheapest(first.number, this.nearest(line[line.length - 1]).number, (number) =>
      this.neighbours(this.hex(number))
        .filter(allowed)
        .map((hex) => ({ to: hex.number, cost: straying(hex.centre, line), step: hex })),
    );
    return [first, ...steps];
  }

  /** @param {Hex} hex */
  #sidesOf(hex) {
    return this.neighbours(hex).map((other) => hexside(hex, other));
  }

  /**
   * The hexsides that best follow a line, in order. The first hex of each is on the line's right.
   * @param {Point[]} line
   */
  hexsidesAlong(line) {
    const sides = (this.#sidesByCorner ??= new Map());
    for (const side of sides.size > 0 ? [] : this.hexes.flatMap((hex) => this.#sidesOf(hex))) {
      sides.set(String(side.ends[0]), [...(sides.get(String(side.ends[0])) ?? []), side]);
    }
    /** @param {Point} point */
    const cornerAt = (point) => {
      const corners = this.#sidesOf(this.nearest(point)).flatMap(({ ends }) => ends);
      return String(least(corners, (corner) => distance(corner, point)));
    };
    return cheapest(cornerAt(line[0]), cornerAt(line[line.length - 1]), (corner) =>
      /** @type {Hexside[]} */ (sides.get(corner) ?? []).map((side) => ({
        to: String(side.ends[1]),
        cost: straying(between(...side.ends, 0.5), line),
        step: side,
      })),
    );
  }
}
