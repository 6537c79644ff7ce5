/** @import {Canvas, Point} from './geometry.js' */

/**
 * @typedef {object} Sheet A canvas and the part of the world that it shows.
 * @property {Canvas} canvas
 * @property {number} unitsPerKm
 * @property {(latitude: number, longitude: number) => Point} project
 */

const KM_PER_DEGREE = 111.2;

/**
 * An equirectangular sheet, true to scale at its middle latitude. North is up everywhere,
 * which matters more on a game board than the few per cent of stretch at its edges.
 * @param {Canvas} canvas
 * @param {{north: number, south: number, west: number}} edges
 * @returns {Sheet}
 */
export function sheet(canvas, { north, south, west }) {
  const down = canvas.height / (north - south);
  const across = down * Math.cos((((north + south) / 2) * Math.PI) / 180);
  return {
    canvas,
    unitsPerKm: down / KM_PER_DEGREE,
    project: (latitude, longitude) => [(longitude - west) * across, (north - latitude) * down],
  };
}

/**
 * A sheet stretched like rubber, so that each pinned position falls on its point.
 * @param {Canvas} canvas
 * @param {Point} unitsPerKm across and down, before any stretching
 * @param {{at: [latitude: number, longitude: number], point: Point}[]} pins
 * @returns {Sheet}
 */
export function pinnedSheet(canvas, unitsPerKm, pins) {
  const across = unitsPerKm[0] * KM_PER_DEGREE * Math.cos((pins[0].at[0] * Math.PI) / 180);
  const down = unitsPerKm[1] * KM_PER_DEGREE;
  return {
    canvas,
    unitsPerKm: unitsPerKm[0],
    // Each pin says where the position would be if it alone held the sheet, and the nearest count most.
    project(latitude, longitude) {
      const votes = pins.map(({ at, point }) => {
        const [x, y] = [(longitude - at[1]) * across, (at[0] - latitude) * down];
        return { x: point[0] + x, y: point[1] + y, weight: 1 / (Math.hypot(x, y) ** 3 + 1e-9) };
      });
      const total = votes.reduce((sum, { weight }) => sum + weight, 0);
      /** @param {'x' | 'y'} axis */
      const mean = (axis) => votes.reduce((sum, vote) => sum + vote[axis] * vote.weight, 0) / total;
      return [mean('x'), mean('y')];
    },
  };
}
