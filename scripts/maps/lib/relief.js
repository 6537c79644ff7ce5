import { aside, between, distance, simplify, smooth } from './geometry.js';

/** @import {Point} from './geometry.js' */

const STEP = 16;

/**
 * Points at even steps along a line.
 * @param {Point[]} line
 */
function paced(line) {
  const points = [line[0]];
  for (const next of line) {
    let last = points[points.length - 1];
    while (distance(last, next) >= STEP) {
      last = between(last, next, STEP / distance(last, next));
      points.push(last);
    }
  }
  return points;
}

/**
 * The outline of a mountain range: widest in the middle of its crest, and with spurs that
 * depend only on position, so that every build draws the same ones.
 * @param {Point[]} crest
 * @param {number} reach how far the range spreads on each side
 */
export function rangeOutline(crest, reach) {
  const spine = paced(smooth(crest, 2));
  const last = spine.length - 1;
  /** @param {1 | -1} side */
  const flank = (side) =>
    spine.slice(1, last).map((point, i) => {
      const taper = Math.sin((Math.PI * (i + 1)) / last) ** 0.4;
      const spur = 1 + 0.3 * Math.sin(point[0] * 12.9 + point[1] * 7.3 + side);
      return aside(point, spine[i], spine[i + 2], side * reach * taper * spur);
    });
  return simplify(smooth([spine[0], ...flank(1), spine[last], ...flank(-1).reverse(), spine[0]], 2), 0.8);
}
