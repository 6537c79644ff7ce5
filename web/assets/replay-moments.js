// Where the replay's moments come from: the server, or the offline file itself. Each is HTML that the host has rendered.

const MOST_MOMENTS_KEPT = 200;

/** @typedef {(at: number) => Promise<string>} Moments */

/**
 * @param {string} address A moment's number after this is its address.
 * @returns {Moments}
 */
export function servedMoments(address) {
  /** @type {Map<number, Promise<string>>} The least lately wanted first. */
  const kept = new Map();
  /** @type {Moments} */
  const fetchMoment = async (at) => {
    const response = await fetch(address + at);
    if (response.ok) return response.text();
    if (response.status !== 429) throw new Error(`The host answered ${response.status}.`);
    await new Promise((resolve) => setTimeout(resolve, 1000 * (Number(response.headers.get('Retry-After')) || 1)));
    return fetchMoment(at);
  };
  return (at) => {
    const moment = kept.get(at) ?? fetchMoment(at);
    kept.delete(at);
    kept.set(at, moment);
    moment.catch(() => kept.delete(at));
    if (kept.size > MOST_MOMENTS_KEPT) kept.delete([...kept.keys()][0]);
    return moment;
  };
}

/**
 * @param {{lines: string[], moments: number[][], whole_every: number}} store As replay_file.cpp describes it.
 * @returns {Moments}
 */
export function storedMoments({ lines, moments, whole_every: wholeEvery }) {
  return async (at) => {
    /** @type {string[]} */
    let moment = [];
    for (const runs of moments.slice(at - (at % wholeEvery), at + 1)) {
      const before = moment;
      moment = [];
      for (let i = 0; i < runs.length; i += 2) {
        const [source, start] = runs[i] < 0 ? [before, -1 - runs[i]] : [lines, runs[i]];
        for (let line = start; line < start + runs[i + 1]; line++) moment.push(source[line]);
      }
    }
    return moment.join('');
  };
}
