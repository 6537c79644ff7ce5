// What the page does with a map of hexes.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { PHONE, useSite } from './harness.js';

const site = useSite();

test('hex numbers show only where they can be read', async () => {
  const game = await site.server.newGame('vittoria-20', { Ann: ['allied'], Bob: ['french'] });
  const page = await site.visitor(PHONE);
  await page.goto(`${game.path}/replay`);
  const number = (hex) => page.locator('#map [data-layer="numbers"] text', { hasText: hex });
  await number('1107').waitFor({ state: 'hidden' });
  assert.match(await (await page.request.get(page.url())).text(), />1107</);

  for (let step = 0; step < 4; ++step) await page.locator('#map').press('+');
  await number('1107').waitFor({ state: 'visible' });
  assert.equal(await number('2214').isVisible(), false);
  assert.equal(await page.locator('#map [data-place="1110"] [data-counter]').count(), 1);
});
