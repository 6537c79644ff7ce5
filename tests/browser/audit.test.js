import assert from 'node:assert/strict';
import { createHash, generateKeyPairSync, sign } from 'node:crypto';
import { test } from 'node:test';

import { receiptsIn, textOf, verifyRecord } from '../../web/assets/verify.js';
import { PHONE, assertAccessible, assertFits, useSite } from './harness.js';
import { entriesOf, estafette } from './records.js';

const site = useSite();
const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const recordOf = async (game) => (await fetch(`${site.server.url}/api${game.path}/record`)).text();

/** A finished game with dice, draws and a ruling that goes back to the deal, and its record as it stood part of the way through. */
async function playGame() {
  const game = await site.server.newGame('wellington-1812', { Ann: ['britain', 'spain'], Bob: ['sud', 'nord'] });
  const early = await recordOf(game);
  const dealt = (await game.view()).seq;
  const besieging = ({ choices }) => choices.find((choice) => /^besiege .* with Wellington/.test(choice)) ?? choices[0];
  while (!/"dice":\[\d/.test(await recordOf(game))) {
    let orders = 0;
    await game.playUntil(() => orders++ > 2, besieging);
  }
  await game.order('Ann', `propose go back to entry ${dealt} because the cat sat on the board`);
  await game.order('Bob', 'agree');
  await game.order('Bob', 'resign');
  return { game, early, record: await recordOf(game) };
}
let played;
const finished = () => (played ??= playGame());

/** What a dishonest host could do: change the entries and notes, then seal, chain and sign it all with a new key. */
function forged(record, change) {
  const items = record.trim().split('\n').map((line) => JSON.parse(line));
  const entries = items.filter((item) => 'prev' in item);
  const notes = items.filter((item) => item.type === 'opened');
  const { publicKey, privateKey } = generateKeyPairSync('ed25519');
  entries[0].host_key = Buffer.from(publicKey.export({ format: 'jwk' }).x, 'base64url').toString('hex');
  change(entries, notes);
  let head = entries[0].prev;
  for (const entry of entries) {
    entry.prev = head;
    if (entry.sealed) entry.sealed = notes.filter(({ seq }) => seq === entry.seq).map(({ note }) => sha256(note));
    head = sha256(JSON.stringify(entry));
  }
  const receipt = items.at(-1);
  const signature = sign(null, Buffer.from(`estafette:${receipt.game}:${receipt.seq}:${head}`), privateKey);
  Object.assign(receipt, { head, signature: signature.toString('hex') });
  return items.map((item) => `${JSON.stringify(item)}\n`).join('');
}

const firstRolling = (entries) => entries.find(({ rolls }) => rolls?.[0].dice.length > 0);

function turnADie(entries) {
  const { dice } = firstRolling(entries).rolls[0];
  dice[0] = (dice[0] % 6) + 1;
}

function programsFault(record) {
  try {
    return JSON.parse(estafette(['audit', '-', '--json'], record)).fault;
  } catch ({ stdout }) {
    return JSON.parse(stdout).fault;
  }
}

test('the verifier and the program blame the same entry for each kind of forgery', async () => {
  const { record, early } = await finished();
  const entries = entriesOf(record);
  const [rolled, last] = [firstRolling(entries).seq, entries.length - 1];
  const ruled = entries.find(({ type }) => type === 'ruled').seq;
  const drawing = record.split('\n').find((line) => line.includes('"opened"') && line.includes('draws'));
  const dealt = JSON.parse(drawing).seq;
  const drawAnother = (_, notes) => {
    const item = notes.find(({ note }) => note.includes('"draws"'));
    const note = JSON.parse(item.note);
    note.draws[0].drew = note.draws[0].from.find((card) => card !== note.draws[0].drew);
    item.note = JSON.stringify(note);
  };
  for (const honest of [record, early, forged(record, () => {})]) assert.equal((await verifyRecord(honest)).fault, null);

  for (const [text, seq, reason] of [
    [record.replace('Ann was here', 'Ann was there'), 1, /altered/],
    [record.replace(/^\{"seq":2,.*\n/m, ''), 2, /missing/],
    [record.replace(drawing, drawing.replace('nonce', 'nonsense')), dealt, /not the one that it sealed/],
    [record.replace(`${drawing}\n`, ''), dealt, /still sealed/],
    [record.replace(/("type":"pack","text":")/, '$1 '), 0, /pack/],
    [record.replace(/"signature":"(.)/, (_, digit) => `"signature":"${digit === '0' ? 1 : 0}`), null, /not signed/],
    [record.slice(0, record.lastIndexOf('{')), null, /no receipt/],
    [forged(record, turnADie), rolled, /its link gives/],
    [forged(record, (all) => (firstRolling(all).rolls[0].link = sha256('mine'))), rolled, /not the next link/],
    [forged(record, drawAnother), dealt, /Draw 1 did not take/],
    [forged(record, (all) => (all[last].cards_secret = sha256('mine'))), last, /cards secret/],
    [forged(record, (all) => (all[ruled - 1].player = 'Ann')), ruled, /every player agreed/],
    ['Dear Ann,\n', null, /not an Estafette record/],
  ]) {
    const { fault } = await verifyRecord(text);
    assert.match(fault?.reason ?? 'It passed.', reason);
    assert.deepEqual([fault.seq, programsFault(text).seq], [seq, seq], fault.reason);
  }
});

test('the verifier reads records and receipts as people save them', async () => {
  const { record, early } = await finished();
  const receipt = JSON.parse(early.trim().split('\n').at(-1));
  const line = `estafette:${receipt.game}:${receipt.seq}:${receipt.head}:${receipt.signature}`;
  for (const saved of [early, JSON.stringify({ receipt }, null, 2), `Keep this:\r\n${line.replace(/.{50}/g, '> $&=\r\n')}\r\nBye`]) {
    assert.deepEqual(receiptsIn(saved).map(({ head, signature }) => head + signature), [receipt.head + receipt.signature]);
  }
  const windows = Uint8Array.from(Buffer.from(`\ufeff${record.replaceAll('\n', '\r\n')}`, 'utf16le')).buffer;
  assert.equal((await verifyRecord(textOf(windows), [receipt])).fault, null);
});

test('the audit passes in the browser, and agrees with a saved receipt', async () => {
  const { game, early } = await finished();
  const page = await site.visitor(PHONE);
  await page.goto(`${game.path}/audit?roll=1`);
  await page.getByRole('button', { name: 'Verify in this browser' }).click();
  await page.getByText(`Your browser finds that the record of game ${game.id} is sound.`).waitFor();
  await page.locator('#receipt').fill(early.trim().split('\n').at(-1));
  await page.getByRole('button', { name: 'Check the receipt' }).click();
  await page.getByText('is sound, and agrees with your receipt').waitFor();
  await assertFits(page);
  await assertAccessible(page);
});

test('a ruling is listed with the rolls that it set aside, and is a landmark of the replay', async () => {
  const { game, record } = await finished();
  const { seq } = entriesOf(record).find(({ type }) => type === 'ruled');
  const page = await site.visitor();
  await page.goto(`${game.path}/audit`);
  assert.match(await page.locator('#rulings + ol').innerText(), /the cat sat on the board[^]*Ruling 1 takes effect/);
  assert.match(await page.locator('#roll-1').innerText(), new RegExp(`set aside at entry ${seq}`));
  await page.getByRole('link', { name: 'Replay', exact: true }).click();
  await page.locator('#timeline .ruling path').click();
  await page.waitForSelector(`#now[data-moment="${seq}"]`);
});

test('an open table replays with its sealed notes shut, here and imported, and a changed note is caught', async () => {
  const game = await site.server.newGame('open-table', { Ann: ['red'], Bob: ['blue'] });
  await game.order('Ann', 'roll 3d10 for the weather\nuse playing cards\ndraw 2\nseal Plan: Ney marches on Ulm\nend');
  const { seq } = await game.view();
  await game.order('Ann', 'reveal Plan');
  const record = await recordOf(game);
  assert.ok((await verifyRecord(record)).checked.some((line) => line.startsWith('1 revealed note')));
  const reword = (entries) => (entries.flatMap(({ facts = [] }) => facts).find((fact) => fact.do === 'reveal').text = 'No');
  assert.match((await verifyRecord(forged(record, reword))).fault.reason, /not the one that was sealed/);

  const page = await site.visitor();
  const imported = JSON.parse(estafette(['import', '-', '--db', site.server.database, '--json'], record)).import;
  for (const path of [game.path, imported.path]) {
    await page.goto(`${path}/replay?at=${seq}`);
    assert.match(await page.locator('#piles').textContent(), /Plan/);
    assert.doesNotMatch(await page.locator('#piles').textContent(), /Ulm/);
  }
  await page.goto(`${game.path}/audit`);
  assert.match(await page.locator('.luck').innerText(), /Ann[^]*3 10-sided dice/);
});

test('a host that says a forged record passes is found out in the browser', async () => {
  const { game, record } = await finished();
  const page = await site.visitor();
  await page.route(/\/record/, (route) => route.fulfill({ body: forged(record, turnADie) }));
  await page.goto(`${game.path}/audit`);
  assert.ok(await page.getByText('The record passes the audit.').isVisible());
  await page.getByRole('button', { name: 'Verify in this browser' }).click();
  await page.getByText(`fails at entry ${firstRolling(entriesOf(record)).seq}.`).waitFor();

  // A history that is sound in itself, but not the one that the player was shown.
  const rewritten = Buffer.from(forged(record, (entries) => (entries[1].at = '2020-01-01T00:00:00Z')));
  await page.locator('#receipt').fill(await page.locator('#current-receipt').innerText());
  await page.locator('#record-file').setInputFiles({ name: 'game.jsonl', mimeType: 'text/plain', buffer: rewritten });
  await page.getByText('Your saved receipt was not signed with the host key').waitFor();
});
