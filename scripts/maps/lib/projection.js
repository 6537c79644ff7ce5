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
