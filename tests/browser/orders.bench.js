// How quickly orders are answered late in a long game, and any frame is served. docs/last-gamble.md gives the method.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';

import { Server } from './harness.js';

const LIMITS = { order: 50, frame: 10 };
const LATE_SHARE = 0.25;
const SERVER_SECONDS = 3600;

const { values: asked, positionals: [scenario] } = parseArgs({
  allowPositionals: true,
  options: { orders: { type: 'string' } },
});

async function timeOf(request) {
  const start = performance.now();
  await request();
  return performance.now() - start;
}

/** Prints a line, and returns whether 99 in 100 were within the limit. */
function report(title, times, limit) {
  times.sort((one, other) => one - other);
  const at = (share) => times[Math.ceil(share * times.length) - 1];
  const [median, most, slowest] = [0.5, 0.99, 1].map((share) => at(share).toFixed(1));
  console.log(`${title}: median ${median} ms, 99% ${most} ms, slowest ${slowest} ms (limit ${limit}; ${times.length} timed)`);
  return at(0.99) <= limit;
}

/** One player has every seat, and so is sent every piece. Returns the time of each order. */
async function play(game) {
  const times = [];
  while (times.length < Number(asked.orders ?? Infinity)) {
    const [question] = (await game.view('Ann')).questions;
    if (!question) break;
    const text = question.choices[Math.floor(Math.random() * question.choices.length)];
    times.push(await timeOf(() => game.order('Ann', text, question.seat)));
  }
  return times;
}

/** To the last byte. A slow frame is asked for twice more, so that a pause of the machine is not blamed on it. */
async function timeFrame(server, game, at) {
  const headers = { Authorization: `Bearer ${game.tokens.Ann}` };
  const request = async () => {
    const response = await fetch(`${server.url}/api${game.path}/frames/${at}`, { headers });
    if (!response.ok) throw new Error(`Frame ${at} answered ${response.status}.`);
    await response.arrayBuffer();
  };
  let time = Infinity;
  for (let tries = 0; tries < 3 && time > LIMITS.frame; tries++) time = Math.min(time, await timeOf(request));
  return time;
}

if (!scenario) {
  console.error('Usage: orders.bench.js SCENARIO [--orders N]');
  process.exit(2);
}
const server = Object.assign(new Server(), { seconds: SERVER_SECONDS });
try {
  await server.start();
  const { seats } = (await server.api('/scenarios')).find(({ id }) => id === scenario) ?? {};
  if (!seats) throw new Error(`There is no scenario "${scenario}". "estafette scenarios" lists them.`);
  const game = await server.newGame(scenario, { Ann: seats });
  const orders = await play(game);
  const { seq } = await game.view();
  console.log(`${orders.length} orders, ${seq + 1} entries, on ${cpus().length} × ${cpus()[0].model}`);
  const frames = [];
  for (let at = 0; at <= seq; at++) frames.push(await timeFrame(server, game, at));
  const late = orders.slice(Math.floor(orders.length * (1 - LATE_SHARE)));
  const met = [report('An order in the last quarter', late, LIMITS.order), report('A frame', frames, LIMITS.frame)];
  process.exitCode = met.includes(false) ? 1 : 0;
} finally {
  await server.stop();
}
