import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Game, PHONE, assertAccessible, assertFits, useSite } from './harness.js';
import { ALLIES_AND_FRENCH, catchUp, clickPlace, placesThatAre, press, settled, untilAnnCanMarch } from './table.js';

const site = useSite();

const textOf = (page, selector) => page.locator(selector).innerText();
const draftOf = (page) => page.locator('#draft').inputValue();

/** Returns the token in the private link that joining shows. */
async function join(page, invitation) {
  await page.goto(invitation);
  await page.locator('#phrase').fill('up guards');
  await page.getByRole('button', { name: 'Join the game' }).click();
  return (await textOf(page, '#admitted .copy')).split('#')[1];
}

test('two players create a game, join it, answer a window, and play by clicks and by typing', async () => {
  const [ann, bob] = [await site.visitor(), await site.visitor()];
  await ann.goto('/scenarios/wellington-1812');
  for (const [name, seats] of Object.entries(ALLIES_AND_FRENCH)) {
    for (const seat of seats) await ann.locator(`#player-${seat}`).fill(name);
  }
  await ann.locator('[value="strict"]').check();
  await ann.getByRole('button', { name: 'Create the game' }).click();
  await ann.waitForURL(/invitations/);
  const links = await ann.locator('.invitation .copy span:first-of-type').allInnerTexts();
  const tokens = { Ann: await join(ann, links[0]) };
  assert.match(await textOf(ann, '#status'), /Waiting for Bob to join/);
  tokens.Bob = await join(bob, links[1]);
  const game = new Game(site.server, links[0].match(/games\/(\w+)/)[1], tokens);

  // Ann's page learns by itself that play has begun, with a window in which every seat is asked.
  await ann.waitForSelector('#status:has-text("You may respond")');
  await press(ann, '.quick >> text=pass for all your seats');
  assert.equal(await draftOf(ann), 'Britain: pass\nSpain: pass');
  await press(ann, '#send');
  assert.match(await textOf(ann, '#status'), /^Waiting for responses\./);
  await bob.locator('#draft').fill('sud: PASS; nord: no thanks');
  await bob.locator('#draft').press('Control+Enter');
  await bob.waitForSelector('text=Done: pass; pass');

  const passUntilTurn = () => game.playUntil(({ questions }) => questions[0].kind === 'turn', ({ choices }) => choices[0]);
  await passUntilTurn();
  await catchUp(ann, '#status:has-text("Your move")');
  await press(ann, '.card:has(.caption:text-matches("\\\\d CP"))[role="button"]');
  await press(ann, '#tray button:has-text("for CP")');
  assert.match(await draftOf(ann), /^play .* for CP$/);
  await press(ann, '#send');
  await passUntilTurn();
  await catchUp(ann, '#choices [value="move Wellington to Salamanca"] >> xpath=ancestor::section');

  // Wellington has 5 dice, his soldiers 5 and Britain 1. The garrison has 1, the French 2 and the ground 1.
  await clickPlace(ann, 'Ciudad Rodrigo');
  assert.deepEqual(await placesThatAre(ann, 'fight'), ['Almaraz', 'Cáceres', 'Salamanca']);
  await clickPlace(ann, 'Salamanca');
  await assertAccessible(ann);
  await press(ann, '#tray [value="move Wellington to Salamanca"]');
  assert.equal(await textOf(ann, '.preview .odds'), '11 dice against 4');
  const before = await game.view();
  await ann.reload();
  await ann.waitForSelector('.preview');
  assert.equal(await draftOf(ann), 'move Wellington to Salamanca');
  assert.deepEqual(await game.view(), before);
  await press(ann, '.quick .go');
  assert.equal(await draftOf(ann), '');
  await catchUp(bob, '#log:has-text("Britain: move Wellington to Salamanca")');
});

test('on a hex map a counter lights exactly the hexes that it can reach, and a turn is sent as one', async () => {
  const game = await site.server.newGame('vittoria-20', { Ann: ['britain'], Bob: ['france'] });
  const page = await game.signIn(await site.visitor(), 'Ann');
  const goals = {};
  for (const unit of ['3rd Division', 'Longa']) {
    const body = { text: await draftOf(page), about: unit };
    const { questions } = await site.server.api(`${game.path}/preview`, { token: game.tokens.Ann, body });
    const hexes = [...new Set(questions[0].choices.map(({ place }) => place))].sort();
    await press(page, `#map [data-piece="${unit}"]`);
    assert.deepEqual(await placesThatAre(page, 'lit'), hexes);
    await clickPlace(page, (goals[unit] = hexes[0]));
  }
  assert.equal(await draftOf(page), `move 3rd Division to ${goals['3rd Division']}\nmove Longa to ${goals.Longa}`);
  await press(page, '#send');
  const moved = (await game.view('Bob')).pieces.filter(({ name }) => name in goals);
  assert.deepEqual(Object.fromEntries(moved.map(({ name, at }) => [name, at])), goals);
});

test('a draft outlasts a refusal, a lost connection and news, and an order can be undone', async () => {
  const game = await site.server.newGame('wellington-1812', ALLIES_AND_FRENCH);
  await untilAnnCanMarch(game);
  const page = await game.signIn(await site.visitor({ refusals: [422, 502] }), 'Ann');
  const { pieces } = await game.view();
  await page.locator('#draft').fill('build 1 in Lisbno\nend');
  await press(page, '#send');
  assert.match(await textOf(page, '#order-notes [role="alert"]'), /Line 1/);
  await press(page, '[name="instead"][value="build 1 in Lisbon"]');
  await press(page, '#drop');
  assert.equal(await draftOf(page), 'build 1 in Lisbon');

  await page.route('**/games/*', (route) => route.fulfill({ status: 502 }), { times: 1 });
  await press(page, '#send');
  assert.match(await textOf(page, '#trouble'), /cannot be reached/);
  await site.server.api(`${game.path}/talk`, { token: game.tokens.Bob, body: { text: 'Take your time' } });
  await catchUp(page, '#unread:text("1")');
  assert.equal(await draftOf(page), 'build 1 in Lisbon');

  await page.locator('#send').dblclick();
  await settled(page);
  assert.equal(await textOf(page, '#order-notes .good'), 'Done: build 1 in Lisbon');
  await press(page, '#undo button');
  assert.deepEqual((await game.view()).pieces, pieces);
});

test('on a phone a player talks, keeps notes and leaves a standing order', async () => {
  const game = await site.server.newGame('wellington-1812', ALLIES_AND_FRENCH);
  const page = await game.signIn(await site.visitor(PHONE), 'Bob');
  await page.locator('#show-talk').check();
  await page.locator('#remark').fill('<b>Bonne chance</b>');
  await press(page, '.say button');
  assert.match(await textOf(page, '#talk'), /<b>Bonne chance<\/b>/);
  assert.equal(await page.locator('#remark').inputValue(), '');

  await page.locator('#show-notes').check();
  await page.locator('#notes').fill('Hold Burgos.');
  await page.locator('#show-standing').check();
  await page.locator('#action').selectOption({ label: 'retreat toward …' });
  await page.locator('[name="action-name"]').fill('Burgos');
  await page.locator('#condition').selectOption('if outnumbered');
  await press(page, '#editor button');
  await assertFits(page);
  await assertAccessible(page);
  assert.equal((await game.view('Bob')).standing_orders[0].text, 'retreat toward Burgos if outnumbered');
  assert.deepEqual(await site.server.api(`${game.path}/notes`, { token: game.tokens.Bob }), { text: 'Hold Burgos.' });
  await press(page, '#standing-orders >> text=Cancel >> nth=-1');
  assert.deepEqual((await game.view('Bob')).standing_orders, []);
});

test('with JavaScript off a player picks an order, previews it, talks and sends it', async () => {
  const game = await site.server.newGame('wellington-1812', ALLIES_AND_FRENCH);
  await untilAnnCanMarch(game);
  const page = await game.signIn(await site.visitor({ javaScriptEnabled: false }), 'Ann');
  await page.locator('summary:has-text("move") >> nth=0').click();
  await page.locator('[data-fold="move Wellington"] > summary').click();
  await page.locator('#choices [value="move Wellington to Salamanca"]').click();
  assert.equal(await textOf(page, '.preview .odds'), '11 dice against 4');
  await page.locator('#show-talk').check();
  await page.locator('#remark').fill('Here I come');
  await page.locator('#remark').press('Enter');
  await page.waitForURL(/sent=/);
  assert.match(await textOf(page, '#talk'), /Here I come/);
  await page.locator('#send').click();
  assert.match(await textOf(page, '#order-notes .good'), /Done: move Wellington to Salamanca/);
});
