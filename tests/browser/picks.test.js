// How clicks narrow the choices. It needs no browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Picks } from '../../web/assets/play-picks.js';

const picksOf = (choices) =>
  new Picks(Object.entries(choices).map(([text, handles]) => ({ text, handles: handles.split(' '), fight: text.startsWith('attack') })));
const texts = (choices) => choices.map(({ text }) => text);

const TURN = {
  'move A to 2': 'piece:A at:1 to:2',
  'move A to 3': 'piece:A at:1 to:3',
  'move A to 3 by road': 'piece:A at:1 to:3',
  'move B to 2': 'piece:B at:1 to:2',
  'move C to 1': 'piece:C at:3 to:1',
  'attack 9 with C': 'piece:C at:3 to:9',
  'build in 4': 'to:4',
  'play 7 on A': 'card:7 piece:A at:1',
};

test('a piece and then a place settle an order, if only one fits', () => {
  const picks = picksOf(TURN);
  assert.equal(picks.click({ piece: 'A', place: '1' }), undefined);
  assert.deepEqual(picks.neighbours(), ['piece:B']);
  assert.equal(picks.click({ place: '2' }).text, 'move A to 2');
});

test('a friend that stands in a lit place is that place, and a second click takes the plainest way there', () => {
  const picks = picksOf(TURN);
  picks.click({ piece: 'A', place: '1' });
  assert.equal(picks.click({ piece: 'C', place: '3' }), undefined);
  assert.deepEqual(texts(picks.offered()), ['move A to 3', 'move A to 3 by road']);
  assert.equal(picks.click({ place: '3' }).text, 'move A to 3');
});

test('a click on something that does not fit begins again, and one on the same thing lets go', () => {
  const picks = picksOf(TURN);
  picks.click({ piece: 'A', place: '1' });
  picks.click({ piece: 'B', place: '1' });
  assert.deepEqual(picks.made, ['piece:B']);
  picks.click({ piece: 'B', place: '1' });
  assert.deepEqual(picks.made, []);
});

test('a click on an enemy lights who can attack it, and orders nothing', () => {
  const picks = picksOf(TURN);
  assert.equal(picks.click({ piece: 'Z', place: '9' }), undefined);
  assert.deepEqual([...picks.open().keys()], ['piece:C', 'at:3']);
  assert.equal(picks.click({ place: '3' }).text, 'attack 9 with C');
});

test('a counter that hides its place lists what can be done there, and leads to the soldiers under it', () => {
  const picks = picksOf({ 'move A to 2': 'piece:A at:1 to:2', 'entrench at 1': 'to:1', 'move 3 from 1 to 2': 'from:1 to:2' });
  picks.click({ piece: 'A', place: '1' });
  assert.deepEqual(texts(picks.offered()), ['move A to 2', 'entrench at 1']);
  assert.deepEqual(picks.neighbours(), ['place:1']);
  picks.click({ place: '1' });
  assert.deepEqual(texts(picks.offered()), ['move A to 2', 'entrench at 1', 'move 3 from 1 to 2']);
});

test('a card is played on a piece, and one click is enough only when a place is all that is asked', () => {
  const picks = picksOf(TURN);
  assert.equal(picks.click({ card: '7' }), undefined);
  assert.equal(picks.click({ piece: 'A', place: '1' }).text, 'play 7 on A');
  assert.equal(picksOf(TURN).click({ place: '4' }), undefined);
  assert.equal(picksOf({ 'retreat to 1': 'to:1', 'retreat to 2': 'to:2' }).click({ place: '2' }).text, 'retreat to 2');
});
