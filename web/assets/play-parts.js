// The server renders every state of the game page. This takes from a fresh copy the parts that differ, so that the map
// keeps its zoom, lists their place, and boxes what is being typed in them.
import { all, part } from './play-dom.js';

const PARTS = [
  ...['status', 'standing', 'hands', 'undo', 'order-notes', 'choices', 'log', 'talk'],
  ...['standing-orders', 'standing-count', 'action', 'piles', 'receipt'],
];
const POSITION = '#map [data-layer="position"]';
const SELECTORS = [...PARTS.map((id) => `#${id}`), POSITION];

/** Each part as the server last gave it. */
const served = new Map(SELECTORS.map((selector) => [selector, document.querySelector(selector)?.outerHTML]));

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function replace(old, fresh) {
  const unfolded = all('[data-fold][open]', old).map((details) => details.dataset.fold);
  for (const details of all('[data-fold]', fresh)) details.toggleAttribute('open', unfolded.includes(details.dataset.fold));
  const focused = old === document.activeElement;
  old.replaceWith(fresh);
  if (focused && fresh instanceof HTMLElement) fresh.focus({ preventScroll: true });
  if (old instanceof HTMLSelectElement && fresh instanceof HTMLSelectElement) {
    fresh.selectedIndex = Math.max(0, [...fresh.options].findIndex((option) => option.value === old.value));
  }
}

/**
 * @param {Document} page
 * @returns {boolean} Whether the choices are new.
 */
export function takeParts(page) {
  const hadFocus = document.activeElement !== document.body;
  const choices = served.get('#choices');
  for (const selector of SELECTORS) {
    const [old, fresh] = [document, page].map((each) => each.querySelector(selector));
    const html = fresh?.outerHTML;
    if (!old || !fresh || html === served.get(selector)) continue;
    served.set(selector, html);
    replace(old, fresh);
  }
  // A form's key makes a second submit act only once, so each new state has another.
  const key = page.querySelector('input[name="key"]')?.getAttribute('value') ?? '';
  for (const input of all('input[name="key"]')) input.setAttribute('value', key);
  part('play').className = page.getElementById('play')?.className ?? '';
  document.title = page.title;
  // The keyboard goes on from near the button that has gone. Focusing the box would raise a phone's keys.
  if (hadFocus && document.activeElement === document.body) document.getElementById('preview')?.focus({ preventScroll: true });
  return choices !== served.get('#choices');
}
