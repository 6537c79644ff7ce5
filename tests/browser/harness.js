// What the browser tests share: the built program serving a scratch database, and a real Chromium to visit it with.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { after, afterEach, before } from 'node:test';
import { fileURLToPath } from 'node:url';

import axe from 'axe-core';
import { chromium } from 'playwright-core';

export const PROGRAM = process.env.ESTAFETTE ?? fileURLToPath(new URL('../../build/estafette', import.meta.url));
export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

// A server whose test was killed must not live on.
const SERVER_SECONDS = 600;

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const found = process.env.CHROMIUM ?? names.flatMap((name) => folders.map((at) => join(at, name))).find(existsSync);
  assert.ok(found, 'There is no chromium on the PATH. Run "scripts/install test", or set CHROMIUM.');
  return found;
}

export function launchBrowser() {
  return chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] });
}

/** A server on a free loopback port, with a database of its own, and the API calls that tests need of it. */
export class Server {
  folder = mkdtempSync(join(tmpdir(), 'estafette-'));
  database = join(this.folder, 'games.db');
  seconds = SERVER_SECONDS;

  async start(...options) {
    const serve = ['serve', '--db', this.database, '--port', '0', '--no-rate-limit', ...options];
    this.process = spawn('timeout', [this.seconds, PROGRAM, ...serve], { stdio: ['ignore', 'pipe', 'inherit'] });
    for await (const line of createInterface(this.process.stdout)) {
      this.url = line.match(/serving at (http:\S+)\//)?.[1];
      if (this.url) return this;
    }
    throw new Error(`${PROGRAM} ended without serving.`);
  }

  async stop() {
    if (this.process?.kill()) await once(this.process, 'exit');
    rmSync(this.folder, { recursive: true });
  }

  /** A GET, or a POST if there is a body. Any answer but a success fails the test. */
  async api(path, { body, token } = {}) {
    const response = await fetch(`${this.url}/api${path}`, {
      method: body ? 'POST' : 'GET',
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      body: body && JSON.stringify(body),
    });
    const answer = await response.json();
    assert.ok(response.ok, `${path}: ${answer.error}`);
    return answer;
  }

  /** A game that everyone has joined. `players` is such as { Ann: ['britain', 'spain'], Bob: ['sud', 'nord'] }. */
  async newGame(scenario, players, options = {}) {
    const list = Object.entries(players).map(([name, seats]) => ({ name, seats }));
    const { game: id, invitations } = await this.api('/games', { body: { scenario, players: list, options } });
    const tokens = {};
    for (const { player, code } of invitations) {
      tokens[player] = (await this.api(`/games/${id}/join`, { body: { code, phrase: `${player} was here` } })).token;
    }
    return new Game(this, id, tokens);
  }
}

export class Game {
  constructor(server, id, tokens) {
    Object.assign(this, { server, id, tokens, path: `/games/${id}` });
  }

  /** With no player, a spectator's. */
  view(player) {
    return this.server.api(this.path, { token: this.tokens[player] });
  }

  order(player, text, seat) {
    return this.server.api(`${this.path}/orders`, { token: this.tokens[player], body: { text, seat } });
  }

  /** Gives orders, at random unless `choose` is given, until `enough(view, player)` holds for a player who is asked. */
  async playUntil(enough, choose = ({ choices }) => choices[Math.floor(Math.random() * choices.length)]) {
    for (;;) {
      for (const player of Object.keys(this.tokens)) {
        const view = await this.view(player);
        const [question] = view.questions;
        if (view.status === 'finished' || (question && enough(view, player))) return { view, player };
        if (question) await this.order(player, choose(question), question.seat);
      }
    }
  }

  async signIn(page, player) {
    await page.goto(`${this.path}/sign-in`);
    await page.locator('#token').fill(this.tokens[player]);
    await Promise.all([page.waitForURL(/\?as=/), page.locator('#token').press('Enter')]);
    return page;
  }
}

/**
 * Call it once, at the top of a test file, with any options for `estafette serve`. Each `site.visitor()` is a page in
 * a browser profile of its own, which lasts for one test. A test fails if any of its pages logged an error, threw, or
 * asked for anything from another site.
 */
export function useSite(...options) {
  let browser;
  const faults = [];
  const site = {
    server: new Server(),

    /** `settings` are Playwright's for a context, and `refusals` the error statuses that the test means to get. */
    async visitor({ refusals = [], ...settings } = {}) {
      const context = await browser.newContext({ ...DESKTOP, baseURL: site.server.url, ...settings });
      context.on('weberror', (error) => faults.push(error.error().stack));
      context.on('console', (message) => {
        const meant = refusals.some((status) => message.text().includes(`status of ${status}`));
        if (message.type() === 'error' && !meant) faults.push(`${message.text()} (${message.location().url})`);
      });
      context.on('request', (request) => {
        const url = request.url();
        if (url.startsWith('http') && !url.startsWith(site.server.url)) faults.push(`A page asked for ${url}`);
      });
      return context.newPage();
    },
  };
  before(async () => {
    await site.server.start(...options);
    browser = await launchBrowser();
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    assert.deepEqual(faults.splice(0), []);
  });
  after(() => Promise.all([browser?.close(), site.server.stop()]));
  return site;
}

/** Fails on anything that axe-core calls serious or critical. The insides of a map are one picture to it. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    globalThis.axe.run({ exclude: ['#map svg > *'] }, { resultTypes: ['violations'] }),
  );
  const grave = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  assert.deepEqual(
    grave.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`)),
    [],
  );
}

/** Fails if the page is wider than its window. */
export async function assertFits(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `The page is ${width} pixels wide.`);
}
