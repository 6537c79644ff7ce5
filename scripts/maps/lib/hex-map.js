// Turns a survey, which is a country described by latitude and longitude, into the hex map of a pack.

import { flatten, inside, simplify, smooth } from './geometry.js';
import { HexGrid } from './hex-grid.js';
import { land } from './natural-earth.js';
import { pinnedSheet } from './projection.js';

/** @import {Point} from './geometry.js' */
/** @import {Hex, Layout} from './hex-grid.js' */
/** @import {Sheet} from './projection.js' */
/** @typedef {[latitude: number, longitude: number]} Position */
/** @typedef {Position | string} Where a position, a town's name or a hex's number */
/** @typedef {{id: string, letter?: string, in_play?: boolean}} Terrain */
/** @typedef {{outline?: Where[], along?: Where[], at?: Where[]}} Patch The hexes in a ring, on a line or at points. */
/**
 * @typedef {object} Survey The terrain must have the ids clear, town, road, bridge and, with a coast, sea.
 * @property {string} credit
 * @property {Layout} grid
 * @property {Point} units_per_km
 * @property {boolean} [coast] whether Natural Earth's coast is on the map
 * @property {{name: string, at: Position, hex?: string, terrain?: string}[]} towns One with a hex pins the sheet. Any
 *   other keys go into the pack.
 * @property {({terrain: string} & Patch)[]} ground later items cover earlier ones
 * @property {{terrain: string, name?: string, course: Where[]}[]} rivers
 * @property {{terrain: string, name?: string, course: Where[]}[]} [lines] Hexsides that need no bridge, such as
 *   slopes, whose tops are on the right of their course.
 * @property {{terrain?: string, name?: string, from?: string, by: Where[], to?: string}[]} roads `from` and `to` are
 *   edges of the map
 * @property {string} [fords]
 * @property {{hex: string}[]} hexes
 * @property {({hexes?: string} & Patch)[]} regions
 * @property {{text: string, at: Where}[]} captions Any other keys go into the pack.
 */

/** @param {Hex[]} hexes */
const numbers = (hexes) => hexes.map((hex) => hex.number);
/** @param {Hex[]} pair */
const sideName = (pair) => numbers(pair).sort().join('/');

export class Surveyor {
  /**
   * @param {Survey} survey
   * @param {Terrain[]} terrain
   * @param {Sheet} [sheet] in place of the one that the towns pin
   */
  constructor(survey, terrain, sheet) {
    this.survey = survey;
    this.terrain = terrain;
    this.grid = new HexGrid(survey.grid);
    const pins = survey.towns.flatMap(({ at, hex }) => (hex ? [{ at, point: this.grid.hex(hex).centre }] : []));
    this.sheet = sheet ?? pinnedSheet(this.grid.canvas, survey.units_per_km, pins);
    this.towns = new Map(
      survey.towns.map(({ name, at, hex }) => [name, hex ? this.grid.hex(hex) : this.grid.nearest(this.point(at))]),
    );
    this.land = survey.coast ? land(this.sheet).map((ring) => this.#rounded(ring)) : [];
    /** Each hex's terrain. A script may change it before it asks for the map. */
    this.ground = new Map(this.grid.hexes.map((hex) => [hex, 'clear']));
    for (const patch of survey.ground) {
      for (const hex of this.hexesOf(patch)) this.ground.set(hex, patch.terrain);
    }
    for (const hex of survey.coast ? this.grid.hexes : []) {
      if (!this.land.some((ring) => inside(hex.centre, ring))) this.ground.set(hex, 'sea');
    }
    for (const town of survey.towns) this.ground.set(this.hexAt(town.name), town.terrain ?? 'town');
  }

  /**
   * A coast with its corners taken off, but for those on the edge of the canvas.
   * @param {Point[]} ring
   */
  #rounded(ring) {
    const { width, height } = this.grid.canvas;
    const held = ring.flatMap(([x, y]) => {
      const onEdge = Math.min(x, y, width - x, height - y) < 1;
      return /** @type {Point[]} */ (Array(onEdge ? 3 : 1).fill([x, y]));
    });
    return simplify(smooth([...held, held[0]], 3), 0.6);
  }

  /**
   * @param {Where} where
   * @returns {Point}
   */
  point(where) {
    if (typeof where !== 'string') return this.sheet.project(...where);
    return (this.towns.get(where) ?? this.grid.hex(where)).centre;
  }

  /** @param {Where} where */
  hexAt(where) {
    return this.grid.nearest(this.point(where));
  }

  /** @param {Patch} patch */
  hexesOf({ outline = [], along, at = [] }) {
    const ring = outline.map((where) => this.point(where));
    return [
      ...this.grid.hexes.filter((hex) => inside(hex.centre, ring)),
      ...(along ? this.grid.hexesAlong(along.map((where) => this.point(where))) : []),
      ...at.map((where) => this.hexAt(where)),
    ];
  }

  /** @param {Hex} hex */
  kindOf(hex) {
    const kind = this.terrain.find(({ id }) => id === this.ground.get(hex));
    if (!kind) throw new Error(`Hex ${hex.number} has the unknown terrain ${this.ground.get(hex)}`);
    return kind;
  }

  /** @param {Hex} hex */
  inPlay(hex) {
    return this.kindOf(hex).in_play !== false;
  }

  /** @param {Where[]} stops */
  road(stops) {
    const points = stops.map((where) => this.point(where));
    const legs = points.slice(1).map((end, i) => this.grid.hexesAlong([points[i], end], (hex) => this.inPlay(hex)));
    return [legs[0][0], ...legs.flatMap((leg) => leg.slice(1))];
  }

  /** @param {Where[]} course */
  #sidesAlong(course) {
    return this.grid.hexsidesAlong(course.map((where) => this.point(where))).map(({ hexes }) => hexes);
  }

  /** Each river, a bridge wherever a road crosses one, the fords and the other lines. */
  hexsides() {
    const { rivers, roads, fords = '', lines = [] } = this.survey;
    const waters = rivers.map(({ course, ...river }) => ({ ...river, sides: this.#sidesAlong(course).map(sideName) }));
    const crossed = roads
      .map(({ by }) => this.road(by))
      .flatMap((hexes) => hexes.slice(1).map((hex, i) => sideName([hexes[i], hex])));
    const wet = [...new Set(waters.flatMap(({ sides }) => sides))];
    const forded = fords.split(' ').filter(Boolean);
    const dry = forded.find((ford) => !wet.includes(ford));
    if (dry) throw new Error(`The ford ${dry} is on no river`);
    const all = [
      ...waters,
      { terrain: 'bridge', sides: wet.filter((side) => crossed.includes(side) && !forded.includes(side)) },
      { terrain: 'ford', sides: forded },
      ...lines.map(({ course, ...line }) => ({
        ...line,
        sides: this.#sidesAlong(course).map((pair) => numbers(pair).join('/')),
      })),
    ];
    return all.filter(({ sides }) => sides.length > 0).map(({ sides, ...rest }) => ({ ...rest, between: sides.join(' ') }));
  }

  /** The hexes in play that touch the sea. */
  shore() {
    return this.grid.hexes
      .filter((hex) => this.inPlay(hex))
      .filter((hex) => this.grid.neighbours(hex).some((other) => this.ground.get(other) === 'sea'));
  }

  #gridJson() {
    const sections = this.survey.grid.sections.map((section, i) => ({
      ...section,
      columns: undefined,
      rows: this.grid.sections[i].map((row) => row.map((hex) => this.kindOf(hex).letter).join(' ')),
    }));
    return { label: 'house', ...this.survey.grid, sections };
  }

  /** The keys of a pack that state the map, ready for mapFileText. */
  map() {
    const { survey } = this;
    const towns = survey.towns.map((town) => ({
      hex: this.hexAt(town.name).number,
      ...town,
      at: undefined,
      terrain: undefined,
    }));
    return {
      map: {
        label: 'house',
        credit: survey.credit,
        ...(survey.coast && { land: this.land.map(flatten) }),
        captions: survey.captions.map(({ at, ...caption }) => {
          const [x, y] = flatten([this.point(at)]);
          return { ...caption, x, y };
        }),
      },
      grid: this.#gridJson(),
      terrain: this.terrain,
      hexes: [...towns, ...survey.hexes, ...this.shore().map((hex) => ({ hex: hex.number, traits: { coast: 1 } }))],
      hexsides: this.hexsides(),
      roads: survey.roads.map(({ terrain = 'road', name, from, by, to }) => ({
        terrain,
        name,
        through: [from, ...numbers(this.road(by)), to].filter(Boolean).join(' '),
      })),
      regions: survey.regions.map(({ outline, along, at, ...region }) => ({
        ...region,
        hexes: region.hexes ?? numbers(this.hexesOf({ outline, along, at }).filter((hex) => this.inPlay(hex))).join(' '),
      })),
    };
  }
}
