// Clicks on the map and the cards: what is lit, and the tray of orders for what has been picked.
import { MapView } from './map.js';
import { all, element, part, target } from './play-dom.js';
import { Picks, kindOf, nameOf } from './play-picks.js';

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';
const SITE_RADIUS = 38;
const MOST_IN_TRAY = 200;

/** @typedef {{card?: string, piece?: string, place?: string}} Clicked */

const frame = part('map');
const tray = part('tray');
const view = new MapView(frame);
const paper = /** @type {HTMLElement} */ (frame.querySelector('.paper'));
const sites = document.createElementNS(SVG_NAMESPACE, 'g');
sites.classList.add('sites');
paper.querySelector('[data-layer="board"]')?.after(sites);
let picks = new Picks([]);
/** @type {Clicked | undefined} A click that waits for its orders to be listed. */
let awaited;

/** @param {HTMLElement} button */
const handlesOf = (button) => button.dataset.on?.split('\n').filter(Boolean) ?? [];

/** A shape under the counters for each place that a choice names, to light and to click. */
function drawSites() {
  /** @type {{places: Record<string, [number, number, boolean]>, hexagon: string}} */
  const { places, hexagon } = JSON.parse(document.getElementById('choices')?.dataset.sites ?? '{"places": {}}');
  sites.replaceChildren();
  for (const [place, [x, y, isHex]] of Object.entries(places)) {
    const shape = document.createElementNS(SVG_NAMESPACE, isHex ? 'polygon' : 'circle');
    shape.setAttribute(isHex ? 'points' : 'r', isHex ? hexagon : String(SITE_RADIUS));
    shape.setAttribute('transform', `translate(${x} ${y})`);
    shape.dataset.place = place;
    sites.append(shape);
  }
}

function light() {
  const open = picks.open();
  const picking = picks.made.length > 0;
  /** @type {(handles: string[], picked: boolean) => string} */
  const stateOf = (handles, picked) => {
    if (picked) return 'picked';
    if (handles.some((handle) => open.get(handle))) return 'fight';
    if (!handles.some((handle) => open.has(handle))) return '';
    return picking ? 'lit' : 'ready';
  };
  for (const shape of all('[data-place]', sites)) {
    const handles = ['to', 'from', 'at'].map((kind) => `${kind}:${shape.dataset.place}`);
    shape.dataset.state = stateOf(handles, handles.some((handle) => picks.has(handle)));
  }
  // A counter in a box beside the map has no shape under it, so it must shine by itself.
  const drawn = new Set(all('[data-place]', sites).map((shape) => shape.dataset.place));
  for (const counter of all('[data-piece]', paper)) {
    const handle = `piece:${counter.dataset.piece}`;
    counter.dataset.state = stateOf([handle], picks.has(handle));
    counter.classList.toggle('boxed', !drawn.has(counter.closest('[data-place]')?.getAttribute('data-place') ?? ''));
  }
  for (const card of all('#hands [data-card]')) {
    const handle = `card:${card.dataset.card}`;
    card.dataset.state = stateOf([handle], picks.has(handle));
    const playable = picks.choices.some(({ handles }) => handles.includes(handle));
    Object.assign(card, { role: playable ? 'button' : null, ariaPressed: playable ? String(picks.has(handle)) : null });
    card.tabIndex = playable ? 0 : -1;
  }
}

/** @param {string} pick */
function labelOf(pick) {
  const title = kindOf(pick) === 'card' && document.querySelector(`#hands [data-card="${nameOf(pick)}"] .title`);
  return (title ? title.lastChild?.textContent?.trim() : '') || nameOf(pick);
}

/** The list's own rows, with only these choices in them. */
function offeredRows() {
  /** @type {Map<Element | null, HTMLButtonElement[]>} */
  const rows = new Map();
  for (const { button } of picks.offered().slice(0, MOST_IN_TRAY)) {
    const copy = /** @type {HTMLButtonElement} */ (button.cloneNode(true));
    copy.hidden = false;
    copy.setAttribute('form', 'orders');
    rows.set(button.parentElement, [...(rows.get(button.parentElement) ?? []), copy]);
  }
  return [...rows].map(([row, buttons]) => {
    const copy = element('div', { className: 'row' });
    const isFirst = (/** @type {Element} */ child) => child === row?.querySelector('button');
    for (const child of row?.children ?? []) {
      if (isFirst(child)) copy.append(...buttons);
      else if (child.matches('.lead')) copy.append(child.cloneNode(true));
    }
    return copy;
  });
}

function fillTray() {
  tray.hidden = picks.made.length === 0;
  if (tray.hidden) return tray.replaceChildren();
  const heading = element('p', { className: 'picked' });
  heading.append(element('b', { textContent: picks.made.map(labelOf).join(' → ') }));
  if (sites.querySelector('[data-state="lit"], [data-state="fight"]')) {
    heading.append(element('span', { className: 'quiet', textContent: 'Click a lit place.' }));
  }
  heading.append(element('button', { type: 'button', className: 'close', textContent: '×', ariaLabel: 'Let go' }));
  const others = element('div', { className: 'row others' });
  for (const other of picks.neighbours()) {
    const textContent = kindOf(other) === 'place' ? `all at ${nameOf(other)}` : nameOf(other);
    others.appendChild(element('button', { type: 'button', textContent })).dataset[kindOf(other)] = nameOf(other);
  }
  others.prepend(element('span', { className: 'quiet', textContent: 'Also here' }));
  others.hidden = others.children.length === 1;
  tray.replaceChildren(heading, ...offeredRows(), others);
  dockTray();
}

/** It goes to the corner of the map that is furthest from what is lit, and so hides the least of it. */
function dockTray() {
  const lit = all('[data-state="lit"], [data-state="fight"], [data-state="picked"]', sites);
  const boxes = lit.map((shape) => shape.getBoundingClientRect());
  /** @param {string} corner */
  const crowding = (corner) => {
    tray.dataset.corner = corner;
    const { left, right, top, bottom } = tray.getBoundingClientRect();
    const gapTo = (/** @type {DOMRect} */ box) => Math.max(0, left - box.right, box.left - right, top - box.bottom, box.top - bottom);
    return boxes.reduce((sum, box) => sum + 1 / (1 + gapTo(box)), 0);
  };
  const corners = ['top left', 'bottom left', 'bottom right', 'top right'];
  const scores = corners.map(crowding);
  tray.dataset.corner = corners[scores.indexOf(Math.min(...scores))];
}

function show() {
  light();
  fillTray();
}

export function letGo() {
  picks.made = [];
  show();
}

/**
 * Where only some orders are listed, a stack's own must be fetched before a click on it can be taken.
 * @param {Clicked} clicked
 */
function askForOrders(clicked) {
  const about = document.getElementById('about');
  const { place } = clicked;
  if (!(about instanceof HTMLSelectElement) || !place || about.value === place) return false;
  const isTarget = picks.made.length > 0 && picks.open().has(`to:${place}`);
  if (isTarget || ![...about.options].some((option) => option.value === place)) return false;
  about.value = place;
  awaited = clicked;
  about.dispatchEvent(new Event('input', { bubbles: true }));
  return true;
}

/**
 * @param {Clicked} clicked
 * @returns {boolean} Whether it picked anything.
 */
function pick(clicked) {
  if (askForOrders(clicked)) return true;
  const settled = picks.click(clicked);
  if (settled) settled.button.form?.requestSubmit(settled.button);
  else show();
  return settled !== undefined || picks.made.length > 0;
}

/**
 * Call it whenever the page has changed.
 * @param {boolean} newChoices
 */
export function refreshBoard(newChoices) {
  if (newChoices) {
    const buttons = /** @type {HTMLButtonElement[]} */ (all('#choices [data-on]'));
    picks = new Picks(buttons.map((button) => ({ button, handles: handlesOf(button), fight: button.children.length > 0 })));
    drawSites();
    if (awaited) picks.click(awaited);
    awaited = undefined;
  }
  show();
}

/** @returns {string[]} The places that can be picked, or failing those the ones with counters. */
function placesOfAction() {
  const open = [...picks.open().keys()].filter((handle) => kindOf(handle) === 'at').map(nameOf);
  return open.length > 0 ? open : all('[data-stack]', paper).map((stack) => stack.closest('[data-place]')?.getAttribute('data-place') ?? '');
}

/** @param {string[]} places */
function panTo(places) {
  view.reveal(places);
  view.reveal(places.slice(0, 1));
}

/** A map that is too small to read opens enlarged, on what can act. */
export function frameTheAction() {
  const places = placesOfAction();
  if (places.length === 0) return;
  view.makeLegible();
  panTo(places);
}

/** When play has moved on and left nothing in sight, the map goes after it. The zoom stays the player's. */
export function followTheAction() {
  const places = placesOfAction();
  if (places.length > 0 && !view.showsAny(places)) panTo(places);
}

// A click that picks something goes no further, or the stack would fan out over what has been lit.
paper.addEventListener(
  'click',
  (event) => {
    if (!pick({ piece: target(event, '[data-piece]')?.dataset.piece, place: target(event, '[data-place]')?.dataset.place })) return;
    event.stopPropagation();
    view.fold();
  },
  { capture: true },
);

document.addEventListener('click', (event) => {
  const card = target(event, '#hands [data-card]');
  if (card?.role === 'button') pick({ card: card.dataset.card });
  else card?.classList.toggle('read');
  const neighbour = target(event, '#tray .others button');
  if (neighbour) pick(neighbour.dataset);
  if (target(event, '#tray .close')) letGo();
});

document.addEventListener('keydown', (event) => {
  if (event.key === 'Escape') letGo();
  const card = target(event, '#hands [role="button"]');
  if (!card || !['Enter', ' '].includes(event.key)) return;
  event.preventDefault();
  card.click();
  all('.row button', tray)[0]?.focus();
});

document.addEventListener('mouseover', (event) => {
  const button = target(event, '[data-on]');
  const places = button ? handlesOf(button).filter((handle) => !['card', 'piece'].includes(kindOf(handle))).map(nameOf) : [];
  for (const shape of all('.pointed', sites)) shape.classList.remove('pointed');
  for (const place of places) sites.querySelector(`[data-place="${CSS.escape(place)}"]`)?.classList.add('pointed');
});
