// The projection of Europe onto the grid that the scenarios' hex numbers imply.

import { ACROSS } from '../lib/hex-grid.js';
import { distance } from '../lib/geometry.js';

/** @import {Point} from '../lib/geometry.js' */
/** @import {HexGrid} from '../lib/hex-grid.js' */
/** @import {Sheet} from '../lib/projection.js' */
/** @typedef {[latitude: number, longitude: number]} Position */

const KM_PER_HEX = 62;
const KM_PER_DEGREE = 111.2;
const CONE = Math.SQRT1_2;
const CENTRE = { hex: 'P23', latitude: 44.1, longitude: 8.05, kmFromApex: 6470 };
// In hexes. Each pass takes up what the one before it left.
const REACHES = [9, 4, 2, 1.2];

/**
 * A conic projection, then stretched smoothly toward the pins.
 * @param {HexGrid} grid
 * @param {{at: Position, hex: string}[]} pins
 * @returns {Sheet}
 */
export function europeSheet(grid, pins) {
  const unitsPerKm = ACROSS / KM_PER_HEX;
  const [x, y] = grid.hex(CENTRE.hex).centre;
  /** @type {(latitude: number, longitude: number) => Point} */
  const conic = (latitude, longitude) => {
    const radius = CENTRE.kmFromApex - (latitude - CENTRE.latitude) * KM_PER_DEGREE;
    const angle = (CONE * (longitude - CENTRE.longitude) * Math.PI) / 180;
    return [x + radius * Math.sin(angle) * unitsPerKm, y + (radius * Math.cos(angle) - CENTRE.kmFromApex) * unitsPerKm];
  };
  const project = REACHES.reduce((before, reach) => {
    const pulls = pins.map(({ at, hex }) => ({ from: before(...at), to: grid.hex(hex).centre }));
    return (latitude, longitude) => {
      const point = before(latitude, longitude);
      const weights = pulls.map(({ from }) => Math.exp(-((distance(point, from) / (reach * ACROSS)) ** 2)));
      const total = weights.reduce((sum, weight) => sum + weight, 0.15);
      /** @param {0 | 1} axis */
      const moved = (axis) =>
        pulls.reduce((sum, { from, to }, i) => sum + ((to[axis] - from[axis]) * weights[i]) / total, point[axis]);
      return [moved(0), moved(1)];
    };
  }, conic);
  return { canvas: grid.canvas, unitsPerKm, project };
}
