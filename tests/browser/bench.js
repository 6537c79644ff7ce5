// What the benchmarks share: a long game that is played once and kept, and their way of reporting.
import { copyFileSync, existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

import { Game, Server } from './harness.js';
import { estafette } from './records.js';

const SERVER_SECONDS = 3600;
const ORDERS_BETWEEN_COPIES = 100;

export async function timeOf(request) {
  const start = performance.now();
  await request();
  return performance.now() - start;
}

/** The median, the 99th percentile and the slowest, in words. */
export function spreadOf(times) {
  const sorted = [...times].sort((one, other) => one - other);
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(1);
  return `median ${at(0.5)}, 99% ${at(0.99)}, slowest ${at(1)} ms`;
}

/** Gives orders at random, until the game ends or `most` are given. Returns the time that each took. */
export async function playOn(game, most = Infinity) {
  const times = [];
  while (times.length < most) {
    const [question] = (await game.view('Ann')).questions;
    if (!question) break;
    const text = question.choices[Math.floor(Math.random() * question.choices.length)];
    times.push(await timeOf(() => game.order('Ann', text, question.seat)));
  }
  return times;
}

/** Plays a game, and keeps the database as it was between 100 and 200 orders from the end. */
async function keepLateGame(scenario, file) {
  const server = Object.assign(new Server(), { seconds: SERVER_SECONDS });
  try {
    await server.start();
    const { seats } = (await server.api('/scenarios')).find(({ id }) => id === scenario) ?? {};
    if (!seats) throw new Error(`There is no scenario "${scenario}". "estafette scenarios" lists them.`);
    // One player has every seat, and so is sent every piece.
    const game = await server.newGame(scenario, { Ann: seats });
    const [earlier, later] = ['earlier.db', 'later.db'].map((name) => join(server.folder, name));
    do {
      if (existsSync(later)) renameSync(later, earlier);
      estafette(['backup', later, '--db', server.database]);
    } while ((await playOn(game, ORDERS_BETWEEN_COPIES)).length === ORDERS_BETWEEN_COPIES);
    copyFileSync(existsSync(earlier) ? earlier : later, file);
    writeFileSync(`${file}.json`, JSON.stringify({ scenario, id: game.id, tokens: game.tokens }));
  } finally {
    await server.stop();
  }
}

/**
 * Runs `measure(game, asked)` on a copy of the kept game, in a fresh server. It returns whether each limit was met.
 * `options` are the benchmark's own, for parseArgs.
 */
export async function benchmark(usage, options, measure) {
  const { values: asked, positionals: [scenario] } = parseArgs({ allowPositionals: true, options: { db: { type: 'string' }, ...options } });
  if (!scenario) {
    console.error(`Usage: ${usage}`);
    process.exit(2);
  }
  const server = Object.assign(new Server(), { seconds: SERVER_SECONDS });
  try {
    const file = asked.db ?? join(server.folder, 'kept.db');
    if (!existsSync(file)) await keepLateGame(scenario, file);
    const kept = existsSync(`${file}.json`) ? JSON.parse(readFileSync(`${file}.json`, 'utf8')) : {};
    if (kept.scenario !== scenario) throw new Error(`${file} is not a benchmark's game of ${scenario}. Name a new file.`);
    estafette(['restore', file, '--db', server.database]);
    await server.start();
    const game = new Game(server, kept.id, kept.tokens);
    await game.order('Ann', 'phrase after the restore');
    console.log(`${scenario}, on ${cpus().length} × ${cpus()[0].model}`);
    process.exitCode = (await measure(game, asked)).includes(false) ? 1 : 0;
  } finally {
    await server.stop();
  }
}
