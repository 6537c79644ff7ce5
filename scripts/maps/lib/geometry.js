// Plane geometry on canvas points.

/** @typedef {[number, number]} Point */
/** @typedef {{width: number, height: number}} Canvas */

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/**
 * The point a fraction `t` of the way from `a` to `b`.
 * @param {Point} a
 * @param {Point} b
 * @param {number} t
 * @returns {Point}
 */
export function between(a, b, t) {
  return [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t];
}

/**
 * `point` moved to the right of the direction from `a` to `b` (y runs down).
 * @param {Point} point
 * @param {Point} a
 * @param {Point} b
 * @param {number} by
 * @returns {Point}
 */
export function aside(point, a, b, by) {
  const step = by / distance(a, b);
  return [point[0] - (b[1] - a[1]) * step, point[1] + (b[0] - a[0]) * step];
}

/**
 * @param {Point} point
 * @param {Point} a
 * @param {Point} b
 */
export function distanceToSegment(point, a, b) {
  const squared = distance(a, b) ** 2;
  const along = (point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1]);
  const t = squared === 0 ? 0 : Math.min(1, Math.max(0, along / squared));
  return distance(point, between(a, b, t));
}

/**
 * Drops the points that lie within `tolerance` of the line kept (Douglas-Peucker).
 * @param {Point[]} line
 * @param {number} tolerance
 * @returns {Point[]}
 */
export function simplify(line, tolerance) {
  if (line.length < 3) return line;
  const first = line[0];
  const last = line[line.length - 1];
  const gaps = line.map((point) => distanceToSegment(point, first, last));
  const widest = gaps.reduce((best, gap, i) => (gap > gaps[best] ? i : best), 0);
  if (gaps[widest] <= tolerance) return [first, last];
  return [
    ...simplify(line.slice(0, widest + 1), tolerance).slice(0, -1),
    ...simplify(line.slice(widest), tolerance),
  ];
}

/**
 * Rounds the corners of an open line by cutting them (Chaikin), keeping both ends.
 * @param {Point[]} line
 * @param {number} passes
 * @returns {Point[]}
 */
export function smooth(line, passes) {
  if (passes === 0) return line;
  const cut = line.slice(1).flatMap((b, i) => [between(line[i], b, 0.25), between(line[i], b, 0.75)]);
  return smooth([line[0], ...cut, line[line.length - 1]], passes - 1);
}

/**
 * The part of a polygon that is on the canvas (Sutherland-Hodgman).
 * @param {Point[]} ring
 * @param {Canvas} canvas
 */
export function clipPolygon(ring, canvas) {
  /** @type {((point: Point) => number)[]} */
  const depths = [(p) => p[0], (p) => p[1], (p) => canvas.width - p[0], (p) => canvas.height - p[1]];
  return depths.reduce(
    (kept, depth) =>
      kept.flatMap((a, i) => {
        const b = kept[(i + 1) % kept.length];
        const points = depth(a) >= 0 ? [a] : [];
        if (depth(a) * depth(b) < 0) points.push(between(a, b, depth(a) / (depth(a) - depth(b))));
        return points;
      }),
    ring,
  );
}

/**
 * @param {Point} point
 * @param {Canvas} canvas
 */
export function onCanvas([x, y], canvas) {
  return x >= 0 && y >= 0 && x <= canvas.width && y <= canvas.height;
}

/**
 * @param {Point} point
 * @param {Point[]} ring
 */
export function inside([x, y], ring) {
  const crossings = ring.filter((a, i) => {
    const b = ring[(i + 1) % ring.length];
    return a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1]);
  });
  return crossings.length % 2 === 1;
}

/** @param {Point[]} ring */
export function area(ring) {
  const twice = ring.reduce((sum, a, i) => {
    const b = ring[(i + 1) % ring.length];
    return sum + a[0] * b[1] - b[0] * a[1];
  }, 0);
  return Math.abs(twice) / 2;
}

/**
 * Whole numbers in the order x, y, x, y, as a map file holds them.
 * @param {Point[]} points
 */
export function flatten(points) {
  return points.flat().map((n) => Math.round(n));
}
