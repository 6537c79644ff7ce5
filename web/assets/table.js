// Comforts for the game and replay pages, which work without them. The server renders everything; this only swaps in
// the parts of a fresh page, so that the map keeps its zoom and the window its place.

const PARTS = ['status', 'standing', 'map', 'whole-map', 'piles', 'panel', 'log', 'papers'];
const POLL_MILLISECONDS = 5000;
const MOST_ZOOM = 6;
const DRAG_PIXELS = 5;

/** @type {Record<string, string>} */
const STEP_KEYS = {
  ArrowLeft: 'back',
  ArrowRight: 'next',
  'Shift+ArrowLeft': 'phase-back',
  'Shift+ArrowRight': 'phase-next',
  'Shift+PageUp': 'turn-back',
  'Shift+PageDown': 'turn-next',
  Home: 'first',
  End: 'last',
};

const map = /** @type {HTMLElement} */ (document.getElementById('map'));
let zoom = 1;
let dragged = false;
let chosenPlace = '';
let latestLoad = 0;
let loading = false;

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
const all = (selector, within = document) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
const draftBox = () => /** @type {HTMLTextAreaElement | null} */ (document.getElementById('draft'));
const sieves = () => /** @type {HTMLInputElement[]} */ (all('.sieve'));

/**
 * @param {Event} event
 * @param {string} selector
 */
function target(event, selector) {
  return event.target instanceof Element ? /** @type {HTMLElement | null} */ (event.target.closest(selector)) : null;
}

function revealControls() {
  for (const control of all('.sieve, [data-zoom]')) control.hidden = false;
  map.classList.toggle('live', sieves().length > 0);
}

/**
 * Shows another state of this page. Returns false if the answer is some other page, or none.
 * @param {string} address
 * @param {RequestInit} [request]
 */
async function load(address, request) {
  const mine = ++latestLoad;
  const typed = draftBox()?.value;
  loading = true;
  const html = await fetch(address, request).then((response) => response.text()).catch(() => '');
  if (mine !== latestLoad) return true;
  loading = false;
  const fresh = new DOMParser().parseFromString(html, 'text/html');
  if (!fresh.getElementById('map')) return false;
  // What was typed in the meantime matters more than what has come.
  if (draftBox()?.value !== typed) return true;

  const focused = document.activeElement?.id;
  const sifted = sieves().some((sieve) => sieve.value);
  const unfolded = all(`${sifted ? '#piles ' : ''}[data-fold][open]`).map((details) => details.dataset.fold);
  const { scrollLeft, scrollTop } = map;
  for (const id of PARTS) {
    const part = fresh.getElementById(id);
    if (part && id === 'map') map.replaceChildren(...part.childNodes);
    else if (part) document.getElementById(id)?.replaceWith(part);
  }
  for (const details of all('[data-fold]')) {
    if (unfolded.includes(details.dataset.fold)) details.setAttribute('open', '');
  }
  map.scrollTo(scrollLeft, scrollTop);
  document.title = fresh.title;
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  chosenPlace = '';
  revealControls();
  return true;
}

/** @param {string} text */
const plain = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** @param {string[]} places */
function light(places) {
  for (const shape of all('[data-place]', map)) shape.classList.toggle('lit', places.includes(shape.dataset.place ?? ''));
}

/** Leaves only the choices that concern the chosen place or, if there is none, have all the words typed. */
function sift() {
  for (const sieve of sieves()) {
    const question = /** @type {HTMLElement} */ (sieve.parentElement);
    const words = plain(sieve.value).split(/\s+/).filter(Boolean);
    for (const choice of /** @type {HTMLButtonElement[]} */ (all('[data-places]', question))) {
      choice.hidden = chosenPlace
        ? !choice.dataset.places?.split('|').includes(chosenPlace)
        : !words.every((word) => plain(choice.value).includes(word));
    }
    for (const holder of all('.row, details', question)) {
      const left = all('button:not([hidden])', holder).length;
      holder.hidden = left === 0;
      if (!(holder instanceof HTMLDetailsElement)) continue;
      holder.open = words.length > 0;
      for (const count of all(':scope > summary .quiet', holder)) count.textContent = String(left);
    }
    for (const note of all('.nothing', question)) note.hidden = !!question.querySelector('button:not([hidden])');
  }
  light([chosenPlace]);
}

/** @param {string} place */
function choosePlace(place) {
  if (sieves().length === 0 || !(place || chosenPlace)) return;
  chosenPlace = place === chosenPlace ? '' : place;
  for (const sieve of sieves()) sieve.value = chosenPlace;
  sift();
}

/** @param {number} factor */
function zoomBy(factor) {
  const before = zoom;
  zoom = Math.min(MOST_ZOOM, zoom * factor < 1.1 ? 1 : zoom * factor);
  /** @type {(scrolled: number, seen: number) => number} */
  const centred = (scrolled, seen) => ((scrolled + seen / 2) * zoom) / before - seen / 2;
  const [left, top] = [centred(map.scrollLeft, map.clientWidth), centred(map.scrollTop, map.clientHeight)];
  // The frame keeps its shape, so that zooming scrolls the map and does not move the page.
  if (before === 1) map.style.aspectRatio = `${map.offsetWidth} / ${map.offsetHeight}`;
  if (zoom === 1) map.style.aspectRatio = '';
  map.style.setProperty('--zoom', String(zoom));
  map.classList.toggle('zoomed', zoom > 1);
  map.scrollTo(left, top);
}

/** @param {string} address */
async function stepTo(address) {
  if (await load(address)) history.replaceState(null, '', address);
  else location.assign(address);
}

// Choices and Preview change nothing, so they are fetched. Sending is left to the browser.
document.addEventListener('submit', async (event) => {
  const { target: form, submitter } = event;
  if (!(form instanceof HTMLFormElement && submitter instanceof HTMLButtonElement)) return;
  if (!['add', 'instead', 'preview'].includes(submitter.name) || form.dataset.plain) return;
  event.preventDefault();
  // A choice goes into the box at once, so that a quick Send or second click has it.
  const box = draftBox();
  const adding = box && submitter.name === 'add';
  if (adding) box.value = [box.value.trimEnd(), submitter.value].filter(Boolean).join('\n');
  const button = adding ? document.getElementById('preview') : submitter;
  const body = new URLSearchParams([...new FormData(form, button)].map(([name, value]) => [name, String(value)]));
  if (await load(form.action, { method: 'POST', body })) return;
  form.dataset.plain = 'yes';
  form.requestSubmit(button);
});

document.addEventListener('click', (event) => {
  const step = target(event, '[data-step]');
  if (step instanceof HTMLAnchorElement && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
    event.preventDefault();
    stepTo(step.href);
  }
  const factor = target(event, '[data-zoom]')?.dataset.zoom;
  if (factor) zoomBy(Number(factor));
  if (target(event, '#map') && !dragged) choosePlace(target(event, '[data-place]')?.dataset.place ?? '');
});

document.addEventListener('input', (event) => {
  if (!target(event, '.sieve')) return;
  chosenPlace = '';
  sift();
});

document.addEventListener('mouseover', (event) => {
  if (draftBox()) light(target(event, '[data-places]')?.dataset.places?.split('|') ?? [chosenPlace]);
});

document.addEventListener('keydown', (event) => {
  const commanded = event.ctrlKey || event.metaKey;
  if (event.key === 'Enter' && commanded && target(event, '#draft')) document.getElementById('send')?.click();
  // Enter in a field presses its form's first button, which here may send or cancel orders.
  if (event.key === 'Enter' && target(event, '.sieve')) event.preventDefault();
  if (commanded || event.altKey || target(event, 'input, textarea')) return;
  const step = document.getElementById(`step-${STEP_KEYS[(event.shiftKey ? 'Shift+' : '') + event.key]}`);
  if (!step) return;
  event.preventDefault();
  if (!loading) step.click();
});

// A finger scrolls the map by itself; a mouse needs help.
map.addEventListener('pointerdown', (down) => {
  dragged = false;
  if (down.pointerType !== 'mouse' || zoom === 1 || down.target === map) return;
  const { scrollLeft, scrollTop } = map;
  /** @param {PointerEvent} move */
  const drag = (move) => {
    const [across, downward] = [move.clientX - down.clientX, move.clientY - down.clientY];
    dragged ||= Math.hypot(across, downward) > DRAG_PIXELS;
    if (dragged) map.scrollTo(scrollLeft - across, scrollTop - downward);
  };
  addEventListener('pointermove', drag);
  addEventListener('pointerup', () => removeEventListener('pointermove', drag), { once: true });
});

/** Shows the others' moves as they come, but never over a draft. */
async function poll() {
  const { poll: address, stamp } = document.getElementById('status')?.dataset ?? {};
  if (!address || document.hidden || loading) return;
  const response = await fetch(address).catch(() => null);
  if (!response?.ok || (await response.text()) === stamp || loading) return;
  const notice = /** @type {HTMLElement} */ (document.getElementById('moved-on'));
  if (draftBox()?.value.trim()) notice.hidden = false;
  else await load(address.replace('/stamp?', '?'));
}

revealControls();
setInterval(poll, POLL_MILLISECONDS);
document.addEventListener('visibilitychange', poll);
