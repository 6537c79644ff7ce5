// The game page, which works without this. It sends the forms without leaving the page, previews the draft as it
// changes, keeps it in the browser, and shows the others' moves as they come.
import { takeParts } from './play-parts.js';
import { followTheAction, frameTheAction, letGo, refreshBoard } from './play-board.js';
import { all, field, kept, part, target } from './play-dom.js';
import { resetSieve, sift } from './play-sieve.js';
import { showTimes } from './times.js';

// Each look is a short request, so that no viewer holds one of the server's threads.
const POLL_MILLISECONDS = 3000;
const POLLS_SKIPPED_WHILE_HIDDEN = 20;
// The computer answers in a moment, so the page looks sooner at first.
const FIRST_LOOK_MILLISECONDS = 200;
const TYPING_MILLISECONDS = 900;

const { page: address = '', poll: stampAddress = '' } = part('play').dataset;
const draft = field('draft');
const notes = field('notes');
let savedNotes = notes?.value;
/** @type {Promise<unknown>} Requests go one at a time, so that their answers come in order. */
let queue = Promise.resolve();
/** @type {Set<string>} What has been asked for and not yet answered. */
const pending = new Set();
/** @type {Map<string, number>} */
const timers = new Map();
let polls = 0;

/** @param {string} text */
function showTrouble(text) {
  Object.assign(part('trouble'), { textContent: text, hidden: !text });
}

function draftChanged() {
  if (!draft) return;
  kept.set('draft', draft.value.trim() && draft.value);
  for (const id of ['send', 'drop']) part(id).toggleAttribute('disabled', !draft.value.trim());
  if (!draft.value.trim()) part('moved-on').hidden = true;
}

function countUnread() {
  const count = Number(document.getElementById('talk')?.dataset.count ?? 0);
  if (document.querySelector('#show-talk:checked') && !document.hidden) kept.set('heard', String(count));
  const unread = count - Number(kept.get('heard'));
  for (const badge of all('#unread')) Object.assign(badge, { textContent: String(unread), hidden: unread <= 0 });
}

/** @param {number} wait */
function lookSoon(wait) {
  clearTimeout(timers.get('soon'));
  if (!('soon' in part('status').dataset) || wait > POLL_MILLISECONDS) return;
  timers.set('soon', setTimeout(() => {
    lookSoon(wait * 1.5);
    poll();
  }, wait));
}

/** @param {boolean} newChoices */
function refresh(newChoices) {
  if (newChoices) resetSieve();
  refreshBoard(newChoices);
  showTimes();
  countUnread();
  draftChanged();
  lookSoon(FIRST_LOOK_MILLISECONDS);
}

/**
 * Shows the page that a request gets, and returns it. If there is none it says why.
 * @param {URLSearchParams} [body]
 */
async function load(body) {
  const response = await fetch(address, { method: body ? 'POST' : 'GET', body, headers: { 'Estafette-Refresh': '1' } }).catch(() => null);
  const page = new DOMParser().parseFromString((await response?.text().catch(() => '')) ?? '', 'text/html');
  if (!response || !page.getElementById('play')) {
    const reason = page.querySelector('[role="alert"]')?.textContent;
    return showTrouble(reason ?? 'The server cannot be reached. What you wrote is kept: try again.');
  }
  // The game has ended, or this browser no longer plays in it.
  if (!!field('draft', page) !== !!draft) {
    if (!page.getElementById('show-notes') || body?.has('send')) kept.set('draft', '');
    return location.assign(address);
  }
  const movedOn = part('status').dataset.head !== page.getElementById('status')?.dataset.head;
  if (draft && (movedOn || body?.has('send'))) part('moved-on').hidden = !!body?.has('send') || !!body?.has('command');
  showTrouble((!draft && page.querySelector('#panel [role="alert"]:not([hidden])')?.textContent) || '');
  if (notes && notes.value === savedNotes && !body?.has('notes')) notes.value = savedNotes = field('notes', page)?.value ?? '';
  refresh(takeParts(page));
  if (movedOn) followTheAction();
  return { page, ok: response.ok };
}

/**
 * Does it after all that is in hand, unless the same is in hand already, as after a double click.
 * @param {string} name
 * @param {() => Promise<unknown>} work
 */
function inTurn(name, work) {
  if (pending.has(name)) return;
  pending.add(name);
  part('play').ariaBusy = 'true';
  queue = queue.then(work).catch(reportError).then(() => {
    pending.delete(name);
    part('play').ariaBusy = String(pending.size > 0);
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {Record<string, string>} [pressed] The button's name and value.
 */
async function post(form, pressed = {}) {
  const text = draft?.value ?? '';
  const fields = Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  const answer = await load(new URLSearchParams({ ...fields, text, ...pressed }));
  if (!answer) return;
  if (draft && ['send', 'instead', 'drop'].some((name) => name in pressed)) {
    // What was typed or clicked in the meantime stays, after what is left.
    const since = draft.value.startsWith(text) ? draft.value.slice(text.length) : `\n${draft.value}`;
    draft.value = `${field('draft', answer.page)?.value ?? ''}${since}`.trimStart();
    draftChanged();
    document.getElementById('replies')?.scrollTo(0, 0);
  }
  const remark = field('remark');
  if (answer.ok && remark && remark.value === fields.remark) remark.value = '';
  if (answer.ok && 'notes' in fields) {
    savedNotes = fields.notes;
    part('notes-state').textContent = notes?.value === savedNotes ? 'Saved.' : '';
  }
}

let previews = 0;
/** @param {string} [name] */
function preview(name = `preview ${++previews}`) {
  clearTimeout(timers.get('draft'));
  inTurn(name, () => (draft?.form && (draft.value.trim() || field('about')?.value) ? post(draft.form) : load()));
}

function saveNotes() {
  clearTimeout(timers.get('notes'));
  inTurn(`notes ${++previews}`, async () => notes?.form && notes.value !== savedNotes && post(notes.form));
}

/** @param {string} order */
function addLine(order) {
  if (!draft || pending.has(`add ${order}`)) return;
  draft.value = [draft.value.trimEnd(), order].filter(Boolean).join('\n');
  draft.scrollTop = draft.scrollHeight;
  draftChanged();
  letGo();
  preview(`add ${order}`);
}

async function poll() {
  if ((document.hidden && ++polls % POLLS_SKIPPED_WHILE_HIDDEN !== 0) || pending.size > 0) return;
  const response = await fetch(stampAddress).catch(() => null);
  if (response?.status === 404) showTrouble('This browser is no longer signed in to the game.');
  const stamp = response?.ok && (await response.text().catch(() => ''));
  if (stamp && stamp !== part('status').dataset.stamp && pending.size === 0) preview();
}

document.addEventListener('submit', (event) => {
  const { target: form, submitter } = event;
  if (!(form instanceof HTMLFormElement)) return;
  const action = form.getAttribute('action') ?? '';
  if (action.endsWith('/sign-out')) kept.set('draft', '');
  if (!action.startsWith(address)) return;
  event.preventDefault();
  const { name = '', value = '' } = submitter instanceof HTMLButtonElement ? submitter : {};
  if (name === 'add') return addLine(value);
  if (name === 'preview') return preview();
  clearTimeout(timers.get('draft'));
  inTurn(`${action} ${name} ${value}`, () => post(form, name ? { [name]: value } : {}));
});

document.addEventListener('input', (event) => {
  /** @type {(name: string, act: () => void) => void} */
  const afterTyping = (name, act) => {
    clearTimeout(timers.get(name));
    timers.set(name, setTimeout(act, TYPING_MILLISECONDS));
  };
  if (target(event, '#sieve')) sift();
  if (target(event, '#about')) preview();
  if (target(event, '.tabs')) countUnread();
  if (event.target === draft) {
    draftChanged();
    afterTyping('draft', () => preview());
  }
  if (event.target === notes) {
    part('notes-state').textContent = '';
    afterTyping('notes', saveNotes);
  }
});
notes?.addEventListener('change', saveNotes);

document.addEventListener('keydown', (event) => {
  if (event.key !== 'Enter') return;
  if ((event.ctrlKey || event.metaKey) && event.target === draft) part('send').click();
  // Enter in a field presses its form's first button, which here would send the draft.
  if (target(event, '#sieve')) event.preventDefault();
});

document.addEventListener('visibilitychange', () => {
  countUnread();
  poll();
});

if (draft && !draft.value && kept.get('draft')) {
  draft.value = kept.get('draft');
  preview();
}
refresh(true);
frameTheAction();
setInterval(poll, POLL_MILLISECONDS);
