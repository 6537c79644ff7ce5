import assert from 'node:assert/strict';
import { test } from 'node:test';

import { assertAccessible, useSite } from './harness.js';
import { press, settled } from './table.js';

const site = useSite();

async function send(page, text) {
  await page.locator('#draft').fill(text);
  await settled(page);
  await press(page, '#send');
}

test('two players use an open table by its form, and agree on a ruling', async () => {
  const game = await site.server.newGame('open-table', { Ann: ['red'], Bob: ['green'] });
  const ann = await game.signIn(await site.visitor(), 'Ann');
  await send(
    ann,
    'roll 2d6+1 for <b>Ney</b>\nnew deck Weather:\nName;Count\nFog;3\nend\ndraw\nseal Plan: by Linz\n' +
      'place Ney and Soult at Ulm\nset Turn to 1\npropose set Turn to 2',
  );
  assert.match(await ann.locator('#play').textContent(), /by Linz/);

  const bob = await game.signIn(await site.visitor(), 'Bob');
  const seen = await bob.locator('#play').textContent();
  assert.match(seen, /for <b>Ney<\/b>/);
  assert.doesNotMatch(seen, /Linz|draws Fog/);
  await assertAccessible(bob);
  await bob.getByRole('button', { name: /^agree/i }).first().click();
  await settled(bob);
  assert.deepEqual((await game.view()).tracks, { Turn: 2 });

  await bob.goto(`${game.path}/replay?at=${(await game.view()).seq}`);
  assert.match(await bob.locator('#map').textContent(), /Ulm/);
});
