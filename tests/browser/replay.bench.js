// How quickly every position of a long game is served, and how quickly a browser shows a step and moves the map.
// docs/speed.md gives the method.
import { Agent, get } from 'node:http';

import { benchmark, playOn, spreadOf, timeOf } from './bench.js';
import { DESKTOP, launchBrowser } from './harness.js';

const PARTS = ['playing', 'finished', 'steps', 'map'];
const USAGE = `replay.bench.js SCENARIO [--db FILE] [--only ${PARTS.join('|')}] [--every N]`;
const LIMITS = { served: 10, shown: 50, frame: 17.5 };
const STEPS = { runs: 10, inARun: 20, jumps: 50, pause: 100, afterJump: 500 };
const GESTURE = { frames: 60, rounds: 2, rest: 700 };

/** Times each case, prints a line, and returns whether all were within the limit. */
async function report(title, cases, limit, time) {
  const [firsts, times] = [[], []];
  for (const item of cases) {
    const tries = [await time(item)];
    firsts.push(tries[0]);
    if (tries[0] > limit) tries.push(await time(item), await time(item));
    times.push(tries.sort((one, other) => one - other)[tries.length >> 1]);
  }
  const again = firsts.filter((first) => first > limit).length;
  console.log(`${title}: ${spreadOf(times)} (limit ${limit}; ${times.length} timed)`);
  if (again > 0) console.log(`  at the first try: ${spreadOf(firsts)} (${again} over the limit)`);
  return Math.max(...times) <= limit;
}

async function timeServer(game, state, every) {
  const agent = new Agent({ keepAlive: true });
  const headers = { Authorization: `Bearer ${game.tokens.Ann}`, Cookie: `estafette-player-0=${game.tokens.Ann}` };
  const request = (path) =>
    new Promise((resolve, reject) => {
      get(game.server.url + path, { agent, headers }, (response) => {
        if (response.statusCode !== 200) reject(new Error(`${path} answered ${response.statusCode}.`));
        response.on('end', resolve).resume();
      }).on('error', reject);
    });
  const { seq: last } = await game.view();
  // In no order, so that none is helped by its neighbour.
  const positions = Array.from({ length: last + 1 }, (_, at) => ({ at, rank: Math.random() }))
    .filter(({ at }) => at % every === 0)
    .sort((one, other) => one.rank - other.rank);
  const served = (what, path) => report(`${what}, ${state}`, positions, LIMITS.served, ({ at }) => timeOf(() => request(path + at)));
  try {
    const first = await timeOf(() => request(`${game.path}/replay`));
    console.log(`The first request for ${last + 1} entries, ${state}: ${first.toFixed(1)} ms`);
    return [
      await served('A page', `${game.path}/replay?at=`),
      await served('A moment', `${game.path}/replay/moment?at=`),
      await served('A frame of the API', `/api${game.path}/frames/`),
    ];
  } finally {
    agent.destroy();
  }
}

/** Runs in the page: goes to an entry by the key or by the form, and waits for the end of the frame that shows it. */
async function timeInPage({ to, key }) {
  const shown = () => Number(document.getElementById('now').dataset.moment) === to;
  const start = performance.now();
  if (key) {
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  } else {
    document.getElementById('at').value = to;
    document.querySelector('#go button').click();
  }
  await new Promise((resolve) => {
    const look = () => (shown() ? setTimeout(resolve) : requestAnimationFrame(look));
    requestAnimationFrame(look);
  });
  return performance.now() - start;
}

async function timeSteps(page, address, last) {
  const spread = (count) => Array.from({ length: count }, (_, i) => Math.floor((i * last) / count));
  let showing = 0;
  const timed = async (to, key) => {
    await page.waitForTimeout(STEPS.pause);
    return page.evaluate(timeInPage, { to: (showing = to), key });
  };
  const step = async (to) => {
    if (showing !== to - 1) await timed(to - 1).then(() => page.waitForTimeout(STEPS.afterJump));
    return timed(to, 'ArrowRight');
  };
  const run = (from) => Array.from({ length: STEPS.inARun }, (_, i) => from + i + 1).filter((to) => to <= last);
  await page.goto(address, { waitUntil: 'networkidle' });
  const met = await report('A step shown', spread(STEPS.runs).flatMap(run), LIMITS.shown, step);
  // A fresh page has fetched nothing.
  await page.goto(`${address}?at=${last}`, { waitUntil: 'networkidle' });
  const jumps = [];
  for (const to of spread(STEPS.jumps)) jumps.push(await timed(to));
  console.log(`A jump shown: ${spreadOf(jumps)} (${jumps.length} timed)`);
  return [met];
}

/** Runs in the page: drags the map or turns the wheel a little in each frame. Returns the time from frame to frame. */
async function gestureInPage({ frames, rest, across = 0, down = 0, wheel = 0 }) {
  const map = document.getElementById('map');
  const { left, top, width, height } = map.getBoundingClientRect();
  const at = { clientX: left + width / 2, clientY: top + height / 2, isPrimary: true, bubbles: true, cancelable: true };
  const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));
  if (!wheel) map.dispatchEvent(new PointerEvent('pointerdown', at));
  const moving = [];
  let before = await nextFrame();
  const frameTime = async () => -before + (before = await nextFrame());
  while (moving.length < frames) {
    at.clientX += across;
    at.clientY += down;
    map.dispatchEvent(wheel ? new WheelEvent('wheel', { ...at, deltaY: wheel }) : new PointerEvent('pointermove', at));
    moving.push(await frameTime());
  }
  map.dispatchEvent(new PointerEvent('pointerup', at));
  let settling = 0;
  for (const end = before + rest; before < end; ) settling = Math.max(settling, await frameTime());
  return { moving, settling };
}

async function timeMap(page, address, last) {
  await page.goto(`${address}?at=${last >> 1}`, { waitUntil: 'networkidle' });
  await page.keyboard.press('0');
  await page.waitForTimeout(GESTURE.rest);
  const frames = { zoom: [], pan: [] };
  const settlings = [];
  const round = [{ wheel: -12 }, { across: 12, down: 6 }, { down: -15 }, { across: -12, down: 9 }, { wheel: 12 }];
  for (const move of Array(GESTURE.rounds).fill(round).flat()) {
    const { moving, settling } = await page.evaluate(gestureInPage, { ...GESTURE, ...move });
    frames[move.wheel ? 'zoom' : 'pan'].push(...moving);
    settlings.push(settling);
  }
  const met = Object.entries(frames).map(([name, times]) => {
    const late = times.filter((time) => time > LIMITS.frame).length;
    console.log(`A frame of a ${name}: ${spreadOf(times)} (${late} of ${times.length} late for 60 a second)`);
    return late <= times.length / 10;
  });
  console.log(`The longest frame as the map comes to rest: ${spreadOf(settlings)}`);
  return met;
}

await benchmark(USAGE, { only: { type: 'string', multiple: true }, every: { type: 'string' } }, async (game, asked) => {
  const { only = PARTS } = asked;
  const every = Number(asked.every ?? 1);
  if (!only.every((part) => PARTS.includes(part)) || !Number.isInteger(every) || every < 1) throw new Error(`Usage: ${USAGE}`);
  const met = only.includes('playing') ? await timeServer(game, 'in play', every) : [];
  if (only.every((part) => part === 'playing')) return met;
  await playOn(game);
  if (only.includes('finished')) met.push(...(await timeServer(game, 'finished', every)));
  if (!only.includes('steps') && !only.includes('map')) return met;
  const browser = await launchBrowser();
  try {
    const replay = [await browser.newPage(DESKTOP), `${game.server.url}${game.path}/replay`, (await game.view()).seq];
    if (only.includes('steps')) met.push(...(await timeSteps(...replay)));
    if (only.includes('map')) met.push(...(await timeMap(...replay)));
    return met;
  } finally {
    await browser.close();
  }
});
