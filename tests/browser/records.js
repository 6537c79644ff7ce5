// Records for the tests of the replay and the audit, from the built program.
import { execFileSync } from 'node:child_process';

import { PROGRAM } from './harness.js';

export function estafette(words, input) {
  return execFileSync(PROGRAM, words, { input, encoding: 'utf8', maxBuffer: 1 << 30 });
}

export function entriesOf(record) {
  const lines = record.trim().split('\n');
  return lines.map((line) => JSON.parse(line)).filter((item) => 'prev' in item);
}

/** The worked example, which is always the same, as an imported game of that server. */
export function importExample(server) {
  const record = estafette(['example', 'wellington-tutorial']);
  const { id, path } = JSON.parse(estafette(['import', '-', '--db', server.database, '--json'], record)).import;
  const entries = entriesOf(record);
  const telling = (topic) => entries.filter(({ facts = [] }) => facts.some((fact) => fact.topic === topic));
  return { id, path, entries, last: entries.length - 1, seqsOf: (topic) => telling(topic).map(({ seq }) => seq) };
}
