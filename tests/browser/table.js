// A player's hands on the game page.

/** Waits until the page has had the answer to all that it asked. */
export const settled = (page) => page.waitForSelector('#play:not([aria-busy="true"])');

export async function press(page, selector) {
  await page.locator(selector).first().click();
  await settled(page);
}

/** Clicks the map where the place is, on whatever is drawn there. */
export async function clickPlace(page, place) {
  const { x, y, width, height } = await page.locator(`.sites [data-place="${place}"]`).boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await settled(page);
}

export const placesThatAre = (page, state) =>
  page.locator(`.sites [data-state="${state}"]`).evaluateAll((shapes) => shapes.map((shape) => shape.dataset.place).sort());

/** Has the page look for news now, as it does when its tab comes to the front, and waits for some. */
export async function catchUp(page, selector) {
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await page.waitForSelector(selector);
  await settled(page);
}

export const ALLIES_AND_FRENCH = { Ann: ['britain', 'spain'], Bob: ['sud', 'nord'] };

/** Passes every window, and plays a card for its points, until Ann can spend them. */
export function untilAnnCanMarch(game) {
  return game.playUntil(
    ({ questions }) => questions[0].choices.includes('move Wellington to Salamanca'),
    ({ choices }) => choices.find((choice) => choice.endsWith(' for CP')) ?? choices[0],
  );
}
