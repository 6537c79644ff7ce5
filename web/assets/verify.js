// Checks a game's record with nothing but the Web Crypto API. It follows docs/record.md and docs/dice.md, shares no code
// with the program that wrote the record, and runs in Node as well as in a browser. It does not run any game's rules.
import { Chance, Forgery, Promises, sha256, utf8 } from './verify-play.js';

/**
 * @typedef {{game: string, seq: number, head: string, signature: string}} Receipt
 * @typedef {{seq: number | null, reason: string}} Fault The first bad entry, if the fault is in one.
 * @typedef {{game: string, fault: Fault | null, checked: string[], unchecked: string[]}} Findings
 * @typedef {{entries: any[], hashes: string[], packs: string[], notes: any[][], receipt?: Receipt}} Parts
 */

/** @param {string} hex */
const bytesOf = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
/** @type {(count: number, one: string, many?: string) => string} */
const numbered = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/**
 * A file's text, in whichever encoding an editor or a shell saved it.
 * @param {ArrayBuffer} buffer
 */
export function textOf(buffer) {
  const mark = new Uint8Array(buffer.slice(0, 2)).join();
  if (mark === '255,254' || mark === '254,255') {
    return new TextDecoder(mark === '255,254' ? 'utf-16le' : 'utf-16be').decode(buffer);
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(buffer);
  } catch {
    return new TextDecoder('windows-1252').decode(buffer);
  }
}

/**
 * The receipts in some text: as JSON, or as a line that a mail program may have folded and quoted.
 * @param {string} text
 * @returns {Receipt[]}
 */
export function receiptsIn(text) {
  const lines = text.replace(/[\s>=]/g, '').matchAll(/estafette:([\w-]+):(\d{1,9}):([\da-f]{64}):([\da-f]{128})/gi);
  const found = [...lines].map(([, game, seq, head, signature]) => ({ game, seq: Number(seq), head, signature }));
  for (const [object] of text.matchAll(/\{[^{}]*\}/g)) {
    try {
      const receipt = object.includes('"signature"') && JSON.parse(object);
      if (typeof receipt.signature === 'string' && Number.isInteger(receipt.seq)) found.push(receipt);
    } catch {
      // It is something else that was saved beside a receipt.
    }
  }
  return found;
}

class Verifier {
  /** @type {Findings} */
  findings = { game: '', fault: null, checked: [], unchecked: [] };
  /** @type {Parts} */
  parts = { entries: [], hashes: [], packs: [], notes: [] };

  /**
   * The fault in the earliest entry is the one that is kept.
   * @param {number | null} seq
   * @param {string} reason
   */
  blame(seq, reason) {
    const known = this.findings.fault;
    if (!known || (seq ?? Infinity) < (known.seq ?? Infinity)) this.findings.fault = { seq, reason };
  }

  get finished() {
    return this.parts.entries.at(-1).type === 'finished';
  }

  /** @param {string} record */
  async read(record) {
    const { entries, packs } = this.parts;
    const [lines, opened] = [/** @type {string[]} */ ([]), /** @type {any[]} */ ([])];
    for (const [i, raw] of record.split(/\r\n?|\n/).entries()) {
      const line = raw.replaceAll('\x1a', '').trim();
      if (line === '') continue;
      try {
        const item = JSON.parse(line);
        if ('prev' in item) {
          entries.push(item);
          lines.push(line);
        } else if (item.type === 'pack') packs.push(String(item.text));
        else if (item.type === 'opened') opened.push(item);
        else if (item.type === 'receipt') this.parts.receipt = item;
        else throw new SyntaxError();
      } catch {
        const amongEntries = entries.length > 0 && packs.length + opened.length === 0;
        this.blame(amongEntries ? entries.length : null, `Line ${i + 1} of the file is no part of a record.`);
      }
    }
    this.parts.hashes = await Promise.all(lines.map(sha256));
    this.findings.game = String(entries[0]?.game ?? '');
    return opened;
  }

  async checkChain() {
    const { entries, hashes, packs, receipt } = this.parts;
    for (const [seq, entry] of entries.entries()) {
      if (entry.seq !== seq) return this.blame(seq, `It is missing: entry ${entry.seq} stands in its place.`);
      if (entry.prev === (hashes[seq - 1] ?? '0'.repeat(64))) continue;
      // If what follows vouches for this entry, then the change is in the one before.
      const vouched = seq > 0 && (entries[seq + 1]?.prev ?? receipt?.head) === hashes[seq];
      return this.blame(vouched ? seq - 1 : seq, 'It has been altered: it does not fit the chain of hashes.');
    }
    if (entries[0].type !== 'created' || entries[0].format !== 1) this.blame(0, 'It does not begin a record of format 1.');
    if (packs.length !== 1) this.blame(null, 'A record holds its pack once, and this one does not.');
    else if ((await sha256(packs[0])) !== entries[0].pack) this.blame(0, 'The pack is not the one that it names.');
    this.findings.checked.push(`The chain of ${numbered(entries.length, 'entry', 'entries')}, and the pack that it names.`);
  }

  /** @param {any[]} opened */
  async checkNotes(opened) {
    const { entries } = this.parts;
    const hashes = await Promise.all(opened.map(({ note }) => sha256(String(note))));
    const texts = entries.map(() => new Set());
    for (const [i, { seq, note }] of opened.entries()) {
      if (!texts[seq]) this.blame(null, `There is a note for entry ${seq}, which is not in the record.`);
      else if (entries[seq].sealed?.includes(hashes[i])) texts[seq].add(note);
      else this.blame(seq, 'One of its notes is not the one that it sealed.');
    }
    this.parts.notes = texts.map((notes) => [...notes]);
    const missing = entries.map((entry, seq) => (entry.sealed?.length ?? 0) - texts[seq].size);
    const firstSealed = missing.findIndex((count) => count > 0);
    if (firstSealed >= 0 && this.finished && this.parts.receipt) {
      this.blame(firstSealed, 'The game is over, but one of its notes is still sealed.');
    }
    if (opened.length > 0) this.findings.checked.push(`${numbered(opened.length, 'opened note')}, against the seals.`);
  }

  /**
   * @param {Receipt} receipt
   * @param {string} whose
   */
  async checkReceipt({ game, seq, head, signature }, whose) {
    const { entries, hashes } = this.parts;
    if (game !== this.findings.game) return this.blame(null, `${whose} is for game ${game}, not this one.`);
    const signed = await this.isSigned(`estafette:${game}:${seq}:${head}`, String(signature));
    if (signed === false) return this.blame(null, `${whose} was not signed with the host key in entry 0.`);
    if (seq >= entries.length) return this.blame(entries.length, `${whose} is for entry ${seq}, but the record stops short.`);
    if (head !== hashes[seq]) return this.blame(seq, `${whose} shows that this entry, or one before it, was changed.`);
    this.findings.checked.push(`${whose}, for entry ${seq}: nothing up to there has changed.`);
    if (signed === null) this.findings.unchecked.push(`${whose}’s signature: this browser is too old to have Ed25519.`);
  }

  /**
   * @param {string} text
   * @param {string} signature
   * @returns {Promise<boolean | null>} Null if there is no way to tell.
   */
  async isSigned(text, signature) {
    if (!/^[\da-f]{128}$/i.test(signature)) return false;
    try {
      const key = await crypto.subtle.importKey('raw', bytesOf(this.parts.entries[0].host_key), 'Ed25519', false, ['verify']);
      return await crypto.subtle.verify('Ed25519', key, bytesOf(signature), utf8.encode(text));
    } catch (error) {
      return /** @type {Error} */ (error).name === 'NotSupportedError' ? null : false;
    }
  }

  /** @param {Receipt[]} saved */
  async checkReceipts(saved) {
    const { entries, receipt } = this.parts;
    if (!receipt) return this.blame(null, 'The record has no receipt at its end. It may have been cut short.');
    await this.checkReceipt(receipt, 'The host’s receipt');
    if (receipt.seq < entries.length - 1) this.blame(receipt.seq + 1, 'The host’s receipt does not cover it.');
    for (const other of saved) await this.checkReceipt(other, 'Your saved receipt');
    if (saved.length === 0) this.findings.unchecked.push('That this is the history you were shown. A saved receipt proves that.');
  }

  async checkPlay() {
    const { entries, notes } = this.parts;
    const { checked, unchecked } = this.findings;
    const end = entries.at(-1);
    const chance = new Chance(entries[0], this.finished ? [end.old_cards_secrets ?? [], end.cards_secret].flat() : []);
    const promises = new Promises(entries[0]);
    for (const [seq, entry] of entries.entries()) {
      try {
        await promises.follow(entry);
        await chance.follow(entry, notes[seq].map((note) => JSON.parse(note)));
      } catch (error) {
        return this.blame(seq, error instanceof Forgery ? error.message : 'It is not in the form of an entry.');
      }
    }
    if (promises.rulings > 0) checked.push(`${numbered(promises.rulings, 'ruling')}: the record has every player’s agreement.`);
    if (promises.revealed > 0) checked.push(`${numbered(promises.revealed, 'revealed note')}: word for word what was sealed.`);
    if (entries[0].scripted) {
      unchecked.push('The rolls and draws: this is a worked example, and they were scripted.');
      return;
    }
    checked.push(`${numbered(chance.rolls, 'roll')} of ${numbered(chance.dice, 'die', 'dice')} in all, worked out again from the links.`);
    if (this.finished) checked.push(`${numbered(chance.draws, 'draw')}, worked out again from the cards secret.`);
    else unchecked.push('The draws and the sealed notes, until the game ends.');
  }
}

/**
 * @param {string} record
 * @param {Receipt[]} [saved] Receipts that a player kept.
 * @returns {Promise<Findings>}
 */
export async function verifyRecord(record, saved = []) {
  const verifier = new Verifier();
  const { findings } = verifier;
  const opened = await verifier.read(record);
  if (verifier.parts.entries.length === 0) {
    return { ...findings, fault: { seq: null, reason: 'This is not an Estafette record: it has no entries.' } };
  }
  await verifier.checkChain();
  await verifier.checkNotes(opened);
  await verifier.checkReceipts(saved);
  await verifier.checkPlay();
  findings.unchecked.push('That the orders and their results follow the game’s rules. “estafette audit” runs those again.');
  return findings.fault ? { ...findings, checked: [], unchecked: [] } : findings;
}
