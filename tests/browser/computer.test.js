import assert from 'node:assert/strict';
import { test } from 'node:test';

import { useSite } from './harness.js';

const site = useSite();

test('one click starts a game against the computer, whose moves come by themselves', async () => {
  const page = await site.visitor();
  await page.goto('/');
  await page.locator('[value="vittoria-20/french"]').click();
  assert.equal(await page.locator('#standing .computer').innerText(), 'Computer');
  const itsOrders = () => page.locator('#log').getByText(/^Britain: /).count();
  await page.locator('#status.asked').waitFor();
  const before = await itsOrders();
  while ((await itsOrders()) === before) {
    const stamp = await page.locator('#status').getAttribute('data-stamp');
    await page.locator('#draft').fill(await page.locator('#choices [name="add"]').first().getAttribute('value'));
    await page.locator('#send').click();
    await page.locator(`#status.asked:not([data-stamp="${stamp}"])`).waitFor();
  }
  assert.match(await page.locator('#status').innerText(), /Playing as Solo player/);
});
