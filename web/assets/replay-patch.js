// Putting one moment in another's place. Only what differs is touched, so that the browser has little to draw again.

const GLIDE_MILLISECONDS = 220;
const MOST_GLIDING_COUNTERS = 24;

/** @type {WeakMap<Element, string>} The HTML that each child of the map's position was made from. */
const sources = new WeakMap();
/** @type {string[]} The same for each part of the page. */
let partSources = [];

/** @param {string} html */
function elementsOf(html) {
  const template = document.createElement('template');
  template.innerHTML = html;
  return [...template.content.children];
}

/** @param {string[]} lines */
const shapesOf = (lines) => [...elementsOf(`<svg>${lines.join('\n')}</svg>`)[0].children];

/**
 * The children that the position should have. Each is a line, and only a line that is new is parsed.
 * @param {Element} layer
 * @param {string[]} lines
 */
function childrenFor(layer, lines) {
  /** @type {Map<string | undefined, Element>} */
  const old = new Map([...layer.children].map((child) => [sources.get(child), child]));
  const kept = lines.map((line) => {
    const child = old.get(line);
    old.delete(line);
    return child;
  });
  const newLines = lines.filter((_, i) => !kept[i]);
  const fresh = shapesOf(newLines);
  if (fresh.length !== newLines.length) return shapesOf(lines);
  fresh.forEach((child, i) => sources.set(child, newLines[i]));
  return kept.map((child) => child ?? /** @type {Element} */ (fresh.shift()));
}

/**
 * The counters among some parts of the map, by name, but for those that share one.
 * @param {Element[]} parts
 */
function namedCounters(parts) {
  const counters = /** @type {SVGGElement[]} */ (parts.flatMap((part) => [...part.querySelectorAll('[data-piece]')]));
  const names = counters.map((counter) => counter.dataset.piece);
  const lone = counters.filter((_, i) => names.indexOf(names[i]) === names.lastIndexOf(names[i]));
  return new Map(lone.map((counter) => [counter.dataset.piece, counter]));
}

/**
 * @param {Element} layer
 * @param {string[]} lines
 * @param {boolean} gliding Whether the counters that have moved are seen to go there.
 */
function patchMap(layer, lines, gliding) {
  const wanted = new Set(childrenFor(layer, lines));
  const gone = [...layer.children].filter((child) => !wanted.has(child));
  const come = [...wanted].filter((child) => child.parentNode !== layer);
  const before = namedCounters(gliding ? gone : []);
  const stood = new Map([...before.values()].map((counter) => [counter, counter.getBoundingClientRect()]));
  for (const child of gone) child.remove();
  let next = layer.firstElementChild;
  for (const child of wanted) {
    if (child === next) next = child.nextElementSibling;
    else layer.insertBefore(child, next);
  }

  /** @param {Element | undefined} counter */
  const placeOf = (counter) => counter?.closest('[data-place]')?.getAttribute('data-place');
  const glides = [...namedCounters(gliding ? come : [])].flatMap(([name, counter]) => {
    const old = before.get(name);
    const from = old && stood.get(old);
    if (!from || placeOf(old) === placeOf(counter)) return [];
    const to = counter.getBoundingClientRect();
    const scale = /** @type {SVGGElement} */ (counter.parentNode).getScreenCTM()?.a ?? 1;
    return [{ counter, offset: `${(from.x - to.x) / scale}px ${(from.y - to.y) / scale}px` }];
  });
  if (glides.length > MOST_GLIDING_COUNTERS) return;
  for (const { counter, offset } of glides) {
    counter.animate({ translate: [offset, '0 0'] }, { duration: GLIDE_MILLISECONDS, easing: 'ease-out' });
  }
}

/**
 * What the reader has unfolded stays so, and the keyboard keeps its place.
 * @param {Element} part
 * @param {Element} fresh
 */
function patchPart(part, fresh) {
  const folds = new Map([...part.querySelectorAll('details')].map((details) => [details.dataset.fold, details.open]));
  for (const details of fresh.querySelectorAll('details')) details.open = folds.get(details.dataset.fold) ?? details.open;
  const focused = part.contains(document.activeElement) ? document.activeElement?.getAttribute('href') : null;
  part.replaceWith(fresh);
  const link = [...fresh.querySelectorAll('a')].find((other) => other.getAttribute('href') === focused);
  link?.focus({ preventScroll: true });
}

/**
 * @param {string} html The map's position, then each part of the page with its id, with an <hr> between each two.
 * @param {boolean} gliding
 */
export function showMoment(html, gliding) {
  const [position, ...parts] = html.split('\n<hr>\n');
  const layer = document.querySelector('#map [data-layer="position"]');
  const inside = position.slice(position.indexOf('>') + 1, position.lastIndexOf('<'));
  if (layer) patchMap(layer, inside.split('\n').filter(Boolean), gliding);
  for (const fresh of elementsOf(parts.filter((part, i) => part !== partSources[i]).join(''))) {
    const part = document.getElementById(fresh.id);
    if (part) patchPart(part, fresh);
  }
  partSources = parts;
}
