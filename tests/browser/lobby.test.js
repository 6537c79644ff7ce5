import assert from 'node:assert/strict';
import { test } from 'node:test';

import { PHONE, assertAccessible, assertFits, useSite } from './harness.js';

const site = useSite();

test('the front page offers every scenario, and fits a phone', async () => {
  const page = await site.visitor(PHONE);
  await page.goto('/');
  for (const { title } of await site.server.api('/scenarios')) {
    assert.ok(await page.getByRole('heading', { name: title, exact: true }).isVisible(), title);
  }
  await assertFits(page);
  await assertAccessible(page);
});

test('a token signs a browser in', async () => {
  const game = await site.server.newGame('wellington-1812', { Ann: ['britain', 'spain'], Bob: ['sud', 'nord'] });
  const page = await game.signIn(await site.visitor(), 'Bob');
  assert.match(await page.locator('#status').innerText(), /Playing as Bob/);
});
