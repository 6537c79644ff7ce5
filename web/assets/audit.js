// The buttons that verify a record in the browser, on the audit page and in the offline replay.
import { receiptsIn, textOf, verifyRecord } from './verify.js';

const verifierPanel = /** @type {HTMLElement} */ (document.getElementById('verifier'));
const verdictPanel = /** @type {HTMLElement} */ (document.getElementById('verdict'));
const receiptBox = /** @type {HTMLTextAreaElement} */ (document.getElementById('receipt'));
const recordChooser = /** @type {HTMLInputElement} */ (document.getElementById('record-file'));

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function made(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/** @param {string} text */
function remark(text) {
  verdictPanel.replaceChildren(made('p', 'note', text));
}

/**
 * @param {import('./verify.js').Findings} findings
 * @param {boolean} withReceipt
 */
function showFindings({ game, fault, checked, unchecked }, withReceipt) {
  const subject = `Your browser finds that the record${game ? ` of game ${game}` : ''}`;
  if (fault) {
    const headline = made('b', '', `${subject} fails${fault.seq === null ? '' : ` at entry ${fault.seq}`}.`);
    verdictPanel.replaceChildren(made('p', 'note bad', headline, ` ${fault.reason}`));
    return;
  }
  /** @type {(badge: string, label: string) => (text: string) => HTMLElement} */
  const item = (badge, label) => (text) => made('li', '', made('span', `badge ${badge}`, label), ' ', made('span', '', text));
  verdictPanel.replaceChildren(
    made('p', 'note good', made('b', '', `${subject} is sound${withReceipt ? ', and agrees with your receipt' : ''}.`)),
    made('ul', 'findings', ...checked.map(item('playing', 'checked')), ...unchecked.map(item('joining', 'not checked'))),
  );
}

async function ownRecord() {
  const address = verifierPanel.dataset.record;
  if (!address) return JSON.parse(document.getElementById('record')?.textContent ?? '');
  const response = await fetch(address);
  if (!response.ok) throw new Error(`the host answered ${response.status}`);
  return response.text();
}

/** @param {File} file A record, or an offline replay, which holds one. */
async function recordFrom(file) {
  const text = textOf(await file.arrayBuffer());
  const held = text.match(/^\s*<[^]*?<script type="application\/json" id="record">(.*?)<\/script>/s);
  return held ? JSON.parse(held[1]) : text;
}

/** @param {File} [file] Without one, the page's own record is checked. */
async function verify(file) {
  const saved = receiptsIn(receiptBox.value);
  if (saved.length === 0 && receiptBox.value.trim()) {
    return remark('There is no receipt in the box. One begins with “estafette:” and ends in 128 letters and digits.');
  }
  remark('Checking…');
  try {
    const findings = await verifyRecord(await (file ? recordFrom(file) : ownRecord()), saved);
    if (!file && !findings.fault && findings.game !== verifierPanel.dataset.game) {
      findings.fault = { seq: null, reason: `It should be that of game ${verifierPanel.dataset.game}.` };
    }
    showFindings(findings, saved.length > 0);
  } catch (error) {
    remark(`Nothing was checked, because the record could not be read: ${/** @type {Error} */ (error).message}.`);
  }
}

verifierPanel.hidden = false;
if (crypto.subtle) {
  document.getElementById('verify')?.addEventListener('click', () => verify());
  recordChooser.addEventListener('change', async () => {
    if (recordChooser.files?.length) await verify(recordChooser.files[0]);
    recordChooser.value = '';
  });
  // A receipt is evidence against the host, so it is not sent there when the browser can check it.
  receiptBox.form?.addEventListener('submit', async (event) => {
    event.preventDefault();
    await verify();
    verdictPanel.scrollIntoView({ block: 'nearest' });
  });
} else {
  verifierPanel.replaceChildren(
    made('p', 'note', 'A browser hashes only for pages that come over HTTPS or from its own computer. Download the replay as a file, and verify the record there.'),
  );
}
