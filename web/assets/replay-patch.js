// Putting one moment in another's place. Only what differs is touched, so that the browser has little to draw again.

const GLIDE_MILLISECONDS = 220;
const MOST_GLIDING_COUNTERS = 24;

/** @typedef {{gone: Element[], come: Element[]}} Changes */

/** @param {Element} element */
const keyOf = (element) => element.getAttribute('data-layer') ?? element.outerHTML;

/**
 * Gives a layer of the map the children of another, keeping each that is the same.
 * @param {Element} layer
 * @param {Element} fresh
 * @param {Changes} changes
 */
function patchLayer(layer, fresh, changes) {
  if (layer.isEqualNode(fresh)) return;
  /** @type {Map<string, Element[]>} */
  const old = new Map();
  for (const child of layer.children) {
    const key = keyOf(child);
    old.set(key, [...(old.get(key) ?? []), child]);
  }
  const wanted = [...fresh.children].map((child) => {
    const twin = old.get(keyOf(child))?.shift();
    if (!twin) changes.come.push(child);
    else if (twin.hasAttribute('data-layer')) patchLayer(twin, child, changes);
    return twin ?? child;
  });
  for (const child of [...old.values()].flat()) {
    changes.gone.push(child);
    child.remove();
  }
  let next = layer.firstElementChild;
  for (const child of wanted) {
    if (child === next) next = child.nextElementSibling;
    else layer.insertBefore(child, next);
  }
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
 * @param {Element} fresh
 * @param {boolean} gliding Whether the counters that have moved are seen to go there.
 */
function patchMap(layer, fresh, gliding) {
  const counters = gliding ? [...layer.querySelectorAll('[data-piece]')] : [];
  const stood = new Map(counters.map((counter) => [counter, counter.getBoundingClientRect()]));
  /** @type {Changes} */
  const changes = { gone: [], come: [] };
  patchLayer(layer, fresh, changes);
  if (!gliding) return;

  const before = namedCounters(changes.gone);
  /** @param {Element | undefined} counter */
  const placeOf = (counter) => counter?.closest('[data-place]')?.getAttribute('data-place');
  const glides = [...namedCounters(changes.come)].flatMap(([name, counter]) => {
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
  if (part.isEqualNode(fresh)) return;
  const focused = part.contains(document.activeElement) ? document.activeElement?.getAttribute('href') : null;
  part.replaceWith(fresh);
  const link = [...fresh.querySelectorAll('a')].find((other) => other.getAttribute('href') === focused);
  link?.focus({ preventScroll: true });
}

/**
 * @param {string} html The map's position inside an <svg>, then each part of the page, with its id.
 * @param {boolean} gliding
 */
export function showMoment(html, gliding) {
  const template = document.createElement('template');
  template.innerHTML = html;
  const [map, ...parts] = template.content.children;
  const layer = document.querySelector('#map [data-layer="position"]');
  if (layer && map.firstElementChild) patchMap(layer, map.firstElementChild, gliding);
  for (const fresh of parts) {
    const part = document.getElementById(fresh.id);
    if (part) patchPart(part, fresh);
  }
}
