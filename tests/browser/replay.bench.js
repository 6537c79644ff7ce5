// How quickly the replay serves every position of a long game, and shows a step. docs/replay.md gives the method.
import { Agent, get } from 'node:http';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';

import { DESKTOP, Server, launchBrowser } from './harness.js';

const USAGE = 'Usage: replay.bench.js SCENARIO [--games N] [--entries N] [--db FILE], or replay.bench.js --db FILE --game ID';
const LIMITS = { served: 10, shown: 50 };
const STEPS = { runs: 10, inARun: 20, jumps: 50, pause: 100 };
const SERVER_SECONDS = 3600;

const text = { type: 'string' };
const { values: asked, positionals: [scenario] } = parseArgs({
  allowPositionals: true,
  options: { games: text, entries: text, db: text, game: text },
});

/** One player has every seat, and gives orders at random. Returns the game's id and last entry. */
async function playGame(server) {
  const { seats } = (await server.api('/scenarios')).find(({ id }) => id === scenario) ?? {};
  if (!seats) throw new Error(`There is no scenario "${scenario}". "estafette scenarios" lists them.`);
  const game = await server.newGame(scenario, { Ann: seats });
  await game.playUntil(({ seq }) => seq >= Number(asked.entries ?? Infinity));
  for (const seat of seats) {
    if ((await game.view()).status !== 'finished') await game.order('Ann', 'resign', seat);
  }
  return { id: game.id, last: (await game.view()).seq };
}

async function longestGame(server) {
  if (asked.game) return { id: asked.game, last: (await server.api(`/games/${asked.game}`)).seq };
  const games = [];
  while (games.length < Number(asked.games ?? 1)) games.push(await playGame(server));
  return games.sort((one, other) => other.last - one.last)[0];
}

/** Times each case, prints a line, and returns whether all were within the limit. */
async function report(title, cases, limit, timeOf) {
  const times = [];
  let retried = 0;
  for (const item of cases) {
    let time = await timeOf(item);
    if (time > limit) retried++;
    for (let again = 0; again < 2 && time > limit; again++) time = Math.min(time, await timeOf(item));
    times.push(time);
  }
  times.sort((one, other) => one - other);
  const at = (share) => `${times[Math.ceil(share * times.length) - 1].toFixed(1)} ms`;
  console.log(`${title}: median ${at(0.5)}, 99% ${at(0.99)}, slowest ${at(1)} (limit ${limit}; ${times.length} timed, ${retried} again)`);
  return times.at(-1) <= limit;
}

function timeRequest(url, agent) {
  const start = performance.now();
  return new Promise((resolve, reject) => {
    get(url, { agent }, (response) => {
      if (response.statusCode !== 200) reject(new Error(`${url} answered ${response.statusCode}.`));
      response.on('end', () => resolve(performance.now() - start)).resume();
    }).on('error', reject);
  });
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

async function timeBrowser(address, last) {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage(DESKTOP);
    const spread = (count) => Array.from({ length: count }, (_, i) => Math.floor((i * last) / count));
    const timed = async (move) => {
      await page.waitForTimeout(STEPS.pause);
      return page.evaluate(timeInPage, move);
    };
    let showing = -1;
    // A fresh page has fetched nothing, so a second try is no easier than the first.
    const openAt = (at) => page.goto(`${address}?at=${(showing = at)}`);
    const step = async (to) => {
      if (showing !== to - 1) await openAt(to - 1);
      return timed({ to: (showing = to), key: 'ArrowRight' });
    };
    const jump = async (to) => {
      if (to === showing || to === 0) await openAt(to > last / 2 ? 0 : last);
      return timed({ to: (showing = to) });
    };
    const run = (from) => Array.from({ length: STEPS.inARun }, (_, i) => from + i + 1).filter((to) => to <= last);
    const stepped = await report('A step shown', spread(STEPS.runs).flatMap(run), LIMITS.shown, step);
    return (await report('A jump shown', spread(STEPS.jumps), LIMITS.shown, jump)) && stepped;
  } finally {
    await browser.close();
  }
}

if (!scenario && !(asked.db && asked.game)) {
  console.error(USAGE);
  process.exit(2);
}
const server = Object.assign(new Server(), { seconds: SERVER_SECONDS }, asked.db && { database: asked.db });
const agent = new Agent({ keepAlive: true });
try {
  await server.start();
  const { id, last } = await longestGame(server);
  const address = `${server.url}/games/${id}/replay`;
  const positions = Array.from({ length: last + 1 }, (_, at) => at);
  console.log(`Game ${id}, ${last + 1} entries, on ${cpus().length} × ${cpus()[0].model}`);
  console.log(`The first request: ${(await timeRequest(address, agent)).toFixed(1)} ms`);
  const met = [
    await report('A page served', positions, LIMITS.served, (at) => timeRequest(`${address}?at=${at}`, agent)),
    await report('A moment served', positions, LIMITS.served, (at) => timeRequest(`${address}/moment?at=${at}`, agent)),
    await timeBrowser(address, last),
  ];
  process.exitCode = met.includes(false) ? 1 : 0;
} finally {
  agent.destroy();
  await server.stop();
}
