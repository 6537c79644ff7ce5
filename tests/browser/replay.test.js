import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';

import { PHONE, assertAccessible, assertFits, useSite } from './harness.js';
import { estafette, importExample } from './records.js';

const site = useSite();
let imported;
const example = () => (imported ??= importExample(site.server));

async function openAt(at, settings) {
  const page = await site.visitor(settings);
  await page.goto(`${example().path}/replay?at=${at}`);
  return page;
}

const reaches = (page, at) => page.waitForSelector(`#now[data-moment="${at}"]`, { timeout: 10_000 });
/** The left, top, width and height of the frame, in hundredths of the map's width. */
async function viewOf(page) {
  const [frame, map] = await Promise.all(['#map', '#map .paper'].map((at) => page.locator(at).boundingBox()));
  return [frame.x - map.x, frame.y - map.y, frame.width, frame.height].map((pixels) => Math.round((100 * pixels) / map.width));
}

/** All that a step changes. */
function partsOf(page) {
  const parts = page.locator('[data-layer="position"], #now, #scores, #standing');
  return parts.evaluateAll((found) => found.map((part) => part.outerHTML.replaceAll('\n', '')));
}

test('keys, buttons, the timeline and the commentary all step, and the address follows', async () => {
  const { last, seqsOf, path } = example();
  const [phases, combats, cards] = ['phase', 'combat', 'card'].map(seqsOf);
  const page = await openAt(0);
  await page.evaluate(() => (window.neverReloaded = true));
  for (const [key, at] of [
    ['ArrowLeft', 0],
    ['ArrowRight', 1],
    ['t', seqsOf('turn')[0]],
    ['b', combats[0]],
    ['Shift+C', cards.findLast((seq) => seq < combats[0])],
    ['End', last],
    ['Shift+ArrowLeft', phases.findLast((seq) => seq < last)],
    ['Home', 0],
  ]) {
    await page.keyboard.press(key);
    await reaches(page, at);
  }
  await page.getByRole('link', { name: 'Next battle' }).click();
  await reaches(page, combats[0]);
  await page.locator(`#passage > [data-at="${combats[0] - 1}"]`).click();
  await reaches(page, combats[0] - 1);

  const strip = await page.locator('#timeline').boundingBox();
  await page.mouse.move(strip.x + 1, strip.y + 25);
  await page.mouse.down();
  await page.mouse.move(strip.x + (strip.width * 30) / last, strip.y + 25, { steps: 3 });
  await page.mouse.up();
  await reaches(page, 30);
  await page.waitForURL(/at=30$/);
  assert.equal(await page.locator('#share').innerText(), `${site.server.url}${path}/replay?at=30`);
  assert.ok(await page.evaluate(() => window.neverReloaded));

  const stepped = await partsOf(page);
  await page.reload();
  assert.deepEqual(stepped, await partsOf(page));
});

test('a battle shows its dice and their reasons, and autoplay runs to the end', async () => {
  const { entries, last } = example();
  const { seq, rolls } = entries.find((entry) => entry.rolls?.some((roll) => roll.reasons));
  const page = await openAt(seq);
  const current = page.locator('#passage > [aria-current]');
  assert.deepEqual((await current.locator('.pips b').allTextContents()).map(Number), rolls.flatMap((roll) => roll.dice));
  assert.ok((await current.innerText()).includes(rolls.find((roll) => roll.reasons).reasons));
  await assertAccessible(page);

  await page.locator('#speed').selectOption('quick');
  await page.locator('#at').fill(String(last - 2));
  await page.keyboard.press('Enter');
  await reaches(page, last - 2);
  await page.keyboard.press('Space');
  await reaches(page, last);
  await page.waitForSelector('#autoplay[aria-pressed="false"]');
});

test('watching as a seat keeps the moment, and a step that fails says so and can be tried again', async () => {
  const page = await openAt(20, { refusals: [503] });
  await page.keyboard.press('ArrowRight');
  await page.locator('#watches summary').click();
  await page.locator('#watches').getByRole('link', { name: 'Spain' }).click();
  await page.waitForURL(/watch=seat-spain&at=21/);
  const piles = await page.locator('#piles summary').allInnerTexts();
  assert.deepEqual(piles.flatMap((text) => text.match(/^.* hand/) ?? []), ["Spain's hand"]);

  await page.route(/moment.*at=0$/, (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.keyboard.press('Home');
  await page.getByText('Entry 0 did not come from the host').waitFor();
  await page.keyboard.press('Home');
  await reaches(page, 0);
});

test('with JavaScript off, links and a form do the stepping', async () => {
  const page = await openAt(0, { javaScriptEnabled: false });
  const [combat] = example().seqsOf('combat');
  await page.getByRole('link', { name: 'Next battle' }).click();
  await reaches(page, combat);
  await page.locator('#at').fill('7');
  await page.locator('#at').press('Enter');
  await reaches(page, 7);
});

test('the map zooms and pans by mouse and keyboard, and keeps its place through a step', async () => {
  const page = await openAt(0);
  const whole = await viewOf(page);
  await page.mouse.move(500, 400);
  await page.mouse.wheel(0, -100);
  await page.waitForSelector('#map.zoomed');
  await page.keyboard.press('+');
  const zoomed = await viewOf(page);
  assert.ok(zoomed[3] < whole[3] / 1.5);

  await page.mouse.down();
  await page.mouse.move(450, 400, { steps: 2 });
  await page.mouse.up();
  const dragged = await viewOf(page);
  assert.ok(dragged[0] > zoomed[0]);
  await page.keyboard.press('ArrowRight');
  await reaches(page, 1);
  assert.deepEqual(await viewOf(page), dragged);

  await page.locator('#map').focus();
  await page.keyboard.press('ArrowUp');
  assert.ok((await viewOf(page))[1] < dragged[1]);
  await page.keyboard.press(']');
  await page.waitForSelector('#map .fan .fanned');
  await page.keyboard.press('0');
  assert.deepEqual(await viewOf(page), whole);
});

test('on a phone it fits, a pinch zooms, and the map follows the action', async () => {
  const page = await openAt(0, PHONE);
  await assertFits(page);
  const whole = await viewOf(page);
  const touches = await page.context().newCDPSession(page);
  const touch = (type, ...xs) =>
    touches.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x, id) => ({ x, y: 250, id })) });
  await touch('touchStart', 170, 210);
  for (const apart of [40, 60, 80]) await touch('touchMove', 190 - apart, 190 + apart);
  await touch('touchEnd');
  assert.ok((await viewOf(page))[2] < whole[2] / 2);

  await page.getByRole('link', { name: 'Next battle' }).tap();
  await reaches(page, example().seqsOf('combat')[0]);
  const [place] = JSON.parse(await page.locator('#now').getAttribute('data-action'));
  const [frame, shape] = await Promise.all(['#map', `[data-place="${place}"]`].map((at) => page.locator(at).first().boundingBox()));
  assert.ok(shape.x > frame.x && shape.x < frame.x + frame.width && shape.y > frame.y && shape.y < frame.y + frame.height);
  await assertAccessible(page);
});

test('the offline file shows the same moments as the server, and verifies its record, with no network', async () => {
  const { id, last } = example();
  const file = join(site.server.folder, 'replay.html');
  writeFileSync(file, estafette(['export', id, '--html', '--db', site.server.database]));
  const page = await site.visitor({ offline: true });
  await page.goto(`${pathToFileURL(file)}#at=${last}`);
  await reaches(page, last);
  await page.keyboard.press('ArrowLeft');
  await reaches(page, last - 1);
  assert.deepEqual(await partsOf(page), await partsOf(await openAt(last - 1)));

  await page.getByRole('button', { name: 'Verify in this browser' }).click();
  await page.getByText('is sound').waitFor();
  await assertAccessible(page);
});
