import assert from 'node:assert/strict';
import { test } from 'node:test';

import { assertAccessible, useSite } from './harness.js';

const site = useSite();

test('an owner corrects a downloaded sheet, places a scan by clicking, and the invitation shows the difference', async () => {
  const page = await site.visitor();
  await page.goto('/scenarios/wellington-1813');
  await page.getByRole('link', { name: 'your own pack' }).click();
  const link = await page.getByRole('link', { name: 'setup-wellington-1813.csv', exact: true }).getAttribute('href');
  const sheet = (await (await page.request.get(link)).text()).replace('wellington,Almeida', 'wellington,Porto');
  await page.locator('[name=files]').setInputFiles({ name: 'mine.csv', mimeType: 'text/csv', buffer: Buffer.from(sheet) });

  // Any picture will do as a scan. Lisbon and Porto are clicked where a half-size copy of our canvas has them.
  const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 1100, height: 900 } });
  await page.locator('[name=scan]').setInputFiles({ name: 'map.png', mimeType: 'image/png', buffer });
  const canvas = page.locator('canvas');
  await canvas.waitFor();
  const scale = (await canvas.boundingBox()).width / 1100;
  for (const [place, x, y] of [['Lisbon', 113, 610], ['Porto', 156, 383]]) {
    await page.locator('#scan-place').fill(place);
    await canvas.click({ position: { x: x * scale, y: y * scale } });
  }
  assert.match(await page.locator('[name=points]').inputValue(), /^Place,Scan x,Scan y\nLisbon,11\d,6[01]\d\nPorto,15\d,38\d\n$/);
  await assertAccessible(page);

  await page.getByRole('button', { name: 'Check the pack' }).click();
  const difference = /Wellington starts at Porto \(ours: Almeida\)/;
  assert.match(await page.locator('#differences').innerText(), difference);
  assert.equal(await page.locator('.picture svg image').count(), 1);
  for (const seat of ['britain', 'spain', 'sud', 'nord']) await page.locator(`#player-${seat}`).fill('Ann');
  await page.getByRole('button', { name: 'Create the game' }).click();
  await page.goto(await page.getByRole('link', { name: 'I am Ann' }).getAttribute('href'));
  assert.match(await page.locator('#differences').innerText(), difference);
});
