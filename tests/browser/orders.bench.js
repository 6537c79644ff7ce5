// How quickly orders are answered late in a long game. docs/speed.md gives the method.
import { benchmark, playOn, spreadOf } from './bench.js';

const LIMIT = 50;

await benchmark('orders.bench.js SCENARIO [--db FILE]', {}, async (game) => {
  const times = await playOn(game);
  console.log(`An order: ${spreadOf(times)} (limit ${LIMIT}; the last ${times.length}, to entry ${(await game.view()).seq})`);
  return [times.filter((time) => time > LIMIT).length <= times.length / 100];
});
