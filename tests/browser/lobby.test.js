import assert from 'node:assert/strict';
import { test } from 'node:test';

import { PHONE, assertAccessible, assertFits, useSite } from './harness.js';
import { ALLIES_AND_FRENCH } from './table.js';

const site = useSite();

test('the lobby offers every scenario, fits a phone, and starts a game in one click', async () => {
  const page = await site.visitor(PHONE);
  await page.goto('/');
  const titles = (await site.server.api('/scenarios')).map(({ title }) => title);
  assert.deepEqual(await page.locator('.scenario h3').allTextContents(), titles);
  await page.locator('[value="wellington-1812"]').click();
  assert.match(await page.locator('#status').innerText(), /Playing as Solo player/);
  for (const path of ['/', '/scenarios/wellington-1812', '/games', '/help']) {
    await page.goto(path);
    await assertFits(page);
    await assertAccessible(page);
  }
});

test('a private link signs a browser in, and its token is in no address or referrer', async () => {
  const game = await site.server.newGame('wellington-1812', ALLIES_AND_FRENCH, { private: true });
  const page = await site.visitor();
  const sent = [];
  page.on('request', (request) => sent.push(request.url(), request.headers().referer));
  await page.goto(`${game.path}/sign-in#${game.tokens.Bob}`, { waitUntil: 'commit' });
  assert.match(await page.locator('#status').innerText(), /Playing as Bob/);
  assert.ok(![...sent, page.url()].join(' ').includes(game.tokens.Bob));
  assert.equal(await page.evaluate(() => document.cookie), '');
});
