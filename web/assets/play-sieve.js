// "Find a choice": leaves in the list only the choices that have all the words typed.
import { all, field, part } from './play-dom.js';

/** @param {string} text */
const plain = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

export function sift() {
  const words = plain(field('sieve')?.value ?? '').split(/\s+/).filter(Boolean);
  for (const choice of /** @type {HTMLButtonElement[]} */ (all('#choices button'))) {
    choice.hidden = !words.every((word) => plain(choice.value).includes(word));
  }
  for (const holder of all('#choices .row, #choices details')) {
    const left = all('button:not([hidden])', holder).length;
    holder.hidden = left === 0;
    if (!(holder instanceof HTMLDetailsElement)) continue;
    holder.open = words.length > 0;
    for (const count of all(':scope > summary .quiet', holder)) count.textContent = String(left);
  }
  for (const note of all('#choices .nothing')) note.hidden = !!note.parentElement?.querySelector('button:not([hidden])');
}

/** For a new list of choices. */
export function resetSieve() {
  const sieve = field('sieve');
  if (!sieve) return;
  sieve.hidden = part('choices').dataset.many === undefined;
  if (!sieve.value) return;
  sieve.value = '';
  sift();
}
