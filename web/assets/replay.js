// The replay's controls. Without this script each of them is a link or a form that loads another page.
import { MapView } from './map.js';
import { servedMoments, storedMoments } from './replay-moments.js';
import { showMoment } from './replay-patch.js';

const MOMENTS_FETCHED_AHEAD = 2;
// Browsers limit how often a page may change its address.
const ADDRESS_MILLISECONDS = 250;
// Autoplay stays on an entry long enough to read it.
const LINGER = { least: 600, eachLetter: 12, most: 4500 };
// Steps that come quicker than this are not animated.
const HURRIED_MILLISECONDS = 200;

/** @type {Record<string, string>} The id of the control that each key presses. */
const CONTROL_KEYS = {
  ArrowLeft: 'entry-back',
  ArrowRight: 'entry-on',
  'Shift+ArrowLeft': 'phase-back',
  'Shift+ArrowRight': 'phase-on',
  'Shift+t': 'turn-back',
  t: 'turn-on',
  'Shift+b': 'combat-back',
  b: 'combat-on',
  'Shift+c': 'card-back',
  c: 'card-on',
  'Shift+r': 'ruling-back',
  r: 'ruling-on',
  Home: 'end-back',
  End: 'end-on',
  ' ': 'autoplay',
};
/** @type {Record<string, number>} */
const PAGE_ZOOM_KEYS = { '+': 1.5, '=': 1.5, '-': 0.66, 0: 0 };

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} selector */
const every = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
/** @type {(event: Event, selector: string) => HTMLElement | null} */
const hit = (event, selector) => (event.target instanceof Element ? event.target.closest(selector) : null);

const theatre = byId('replay');
const entryBox = /** @type {HTMLInputElement} */ (byId('at'));
const lastEntry = Number(theatre.dataset.last);
/** @type {Record<string, number[]>} */
const stops = JSON.parse(theatre.dataset.stops ?? '{}');
const momentAt = theatre.dataset.moments
  ? servedMoments(theatre.dataset.moments)
  : storedMoments(JSON.parse(byId('moments').textContent ?? ''));
const mapView = new MapView(byId('map'));
const stillness = matchMedia('(prefers-reduced-motion: reduce)');

let shownEntry = Number(byId('now').dataset.moment);
let wantedEntry = shownEntry;
let shownTime = 0;
let catchingUp = false;
let approached = false;
let playing = false;
let playTimer = 0;
let addressTimer = 0;

/** @param {HTMLElement} control */
function targetOf({ dataset: { stride = '', way } }) {
  const near = stops[stride] ?? [wantedEntry - 1, wantedEntry + 1].filter((at) => at >= 0 && at <= lastEntry);
  const found = way === 'on' ? near.find((at) => at > wantedEntry) : near.filter((at) => at < wantedEntry).pop();
  return found ?? wantedEntry;
}

/** These answer at once, even if the moment is slow to come. */
function updateControls() {
  for (const control of every('[data-stride]')) {
    const to = targetOf(control);
    control.setAttribute('href', `${theatre.dataset.link}${to}`);
    control.ariaDisabled = to === wantedEntry ? 'true' : null;
  }
  for (const link of every('a[data-base]')) link.setAttribute('href', `${link.dataset.base}${wantedEntry}`);
  for (const text of every('p[data-base]')) text.textContent = `${text.dataset.base}${wantedEntry}`;
  for (const cursor of every('[data-cursor]')) cursor.setAttribute('x', `${(100 * wantedEntry) / (lastEntry || 1)}%`);
  entryBox.value = String(wantedEntry);
}

const currentEntry = () => /** @type {HTMLElement} */ (document.querySelector('#passage > [aria-current]'));

function scrollToEntry() {
  const [reel, { offsetTop, offsetHeight }] = [byId('reel'), currentEntry()];
  reel.scrollTop = offsetTop - Math.max(0, (reel.clientHeight - offsetHeight) / 2);
}

/** A map that is too small to read is enlarged once, when something first happens. After that the zoom is the reader's. */
function followAction() {
  const places = JSON.parse(byId('now').dataset.action ?? '[]');
  if (places.length > 0 && !approached) mapView.makeLegible();
  approached ||= places.length > 0;
  mapView.reveal(places);
}

/**
 * @param {number} at
 * @param {string} html
 */
function present(at, html) {
  const way = Math.sign(at - shownEntry);
  const isStep = Math.abs(at - shownEntry) === 1;
  mapView.fold();
  showMoment(html, isStep && !stillness.matches && performance.now() - shownTime > HURRIED_MILLISECONDS);
  [shownEntry, shownTime] = [at, performance.now()];
  scrollToEntry();
  followAction();
  byId('trouble').hidden = true;
  if (!playing) byId('spoken').textContent = currentEntry().textContent;
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, '', `${theatre.dataset.link}${at}`), ADDRESS_MILLISECONDS);
  if (isStep) requestAnimationFrame(() => setTimeout(() => fetchAhead(way)));
}

/** @param {number} way */
function fetchAhead(way) {
  if (!theatre.dataset.moments) return;
  for (let ahead = 1; ahead <= MOMENTS_FETCHED_AHEAD; ahead++) {
    const at = shownEntry + way * ahead;
    // If it fails, it is asked for again when it is wanted.
    if (at >= 0 && at <= lastEntry) momentAt(at).catch(() => {});
  }
}

/** One moment is awaited at a time, so those that a hurried reader has passed are never fetched. */
async function catchUp() {
  if (catchingUp) return;
  catchingUp = true;
  try {
    while (shownEntry !== wantedEntry) {
      const at = wantedEntry;
      present(at, await momentAt(at));
    }
  } catch {
    byId('trouble').textContent = `Entry ${wantedEntry} did not come from the host. Check your connection, and try again.`;
    byId('trouble').hidden = false;
    wantedEntry = shownEntry;
    setPlaying(false);
    updateControls();
  } finally {
    catchingUp = false;
  }
  if (playing) linger();
}

/** @param {number} at */
function seek(at) {
  wantedEntry = Math.max(0, Math.min(lastEntry, at));
  updateControls();
  catchUp();
}

/** @param {number} at */
function goTo(at) {
  setPlaying(false);
  seek(at);
}

function linger() {
  clearTimeout(playTimer);
  if (shownEntry === lastEntry) return setPlaying(false);
  const reading = Math.min(LINGER.most, LINGER.least + LINGER.eachLetter * currentEntry().innerText.length);
  const speed = Number(/** @type {HTMLSelectElement} */ (byId('speed')).value);
  playTimer = setTimeout(() => seek(shownEntry + 1), reading / speed);
}

/** @param {boolean} on */
function setPlaying(on) {
  playing = on;
  clearTimeout(playTimer);
  byId('autoplay').ariaPressed = String(on);
  if (on) seek(wantedEntry === lastEntry ? 0 : wantedEntry + 1);
}

/** @param {PointerEvent} event */
function scrub(event) {
  const { left, width } = byId('timeline').getBoundingClientRect();
  goTo(Math.round((lastEntry * (event.clientX - left)) / width));
}

function followFragment() {
  const asked = location.hash.match(/^#at=(\d+)$/);
  if (asked) goTo(Number(asked[1]));
}

document.addEventListener('click', (event) => {
  if (!hit(event, '#watches')) document.getElementById('watches')?.removeAttribute('open');
  const control = hit(event, '[data-stride], [data-at], a');
  if (!control || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const to = control.dataset.stride ? targetOf(control) : Number(control.dataset.at);
  // An entry that was made after this page was needs a fresh page.
  if (!(to <= lastEntry) || (control.matches('li') && !getSelection()?.isCollapsed)) return;
  event.preventDefault();
  goTo(to);
  if (control.closest('.outline')) theatre.scrollIntoView({ block: 'nearest' });
});

document.addEventListener('keydown', (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || hit(event, 'input, textarea, select')) return;
  if (event.key === ' ' && hit(event, 'button, summary')) return;
  const key = (event.shiftKey ? 'Shift+' : '') + (event.key.length === 1 ? event.key.toLowerCase() : event.key);
  const control = document.getElementById(CONTROL_KEYS[key] ?? '');
  if (event.key in PAGE_ZOOM_KEYS) mapView.zoomBy(PAGE_ZOOM_KEYS[event.key]);
  else if (control) control.click();
  else return;
  event.preventDefault();
});

byId('timeline').addEventListener('pointerdown', (event) => {
  if (event.button !== 0 || hit(event, 'a')) return;
  byId('timeline').setPointerCapture(event.pointerId);
  // A finger may be about to scroll the page.
  if (event.pointerType !== 'touch') scrub(event);
});
for (const type of /** @type {const} */ (['pointermove', 'pointerup'])) {
  byId('timeline').addEventListener(type, (event) => byId('timeline').hasPointerCapture(event.pointerId) && scrub(event));
}

byId('go').addEventListener('submit', (event) => {
  event.preventDefault();
  goTo(entryBox.valueAsNumber);
  // The arrow keys are the replay's again.
  byId('reel').focus({ preventScroll: true });
});
byId('autoplay').addEventListener('click', () => setPlaying(!playing));
byId('speed').addEventListener('change', () => playing && linger());
addEventListener('hashchange', followFragment);

for (const control of every('#autoplay, #pace, #keys')) control.hidden = false;
byId('timeline').classList.add('live');
scrollToEntry();
followAction();
followFragment();
fetchAhead(1);
// The first moment that is put in replaces every part, so that is done before anyone is waiting for a step.
momentAt(shownEntry).then((html) => shownTime === 0 && showMoment(html, false), () => {});
