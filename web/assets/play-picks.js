// Narrowing the legal choices by clicks. Each choice has handles, which the server gives it: "card:17", "piece:Hill",
// "at:Elvas" for where that piece is, "from:Elvas" and "to:Zafra". A pick is one of those, or "place:Elvas" for all
// that starts there. Nothing here knows a rule, or touches the page.

// A list this short is shown whole, even while there is a place still to pick.
const SHORT_LIST = 8;

/**
 * @typedef {object} Choice
 * @property {string[]} handles
 * @property {boolean} fight Whether it has odds.
 * @property {HTMLButtonElement} button
 */

/** @param {string} handle */
export const kindOf = (handle) => handle.slice(0, handle.indexOf(':'));
/** @param {string} handle */
export const nameOf = (handle) => handle.slice(handle.indexOf(':') + 1);

/** @param {Choice} choice */
const hasOrigin = (choice) => choice.handles.some((handle) => ['at', 'from'].includes(kindOf(handle)));

/** @param {Choice} choice */
const isOnlyAPlace = ({ handles }) => handles.length === 1 && kindOf(handles[0]) === 'to';

/**
 * @param {Choice} choice
 * @param {string} pick
 */
function fits(choice, pick) {
  if (kindOf(pick) !== 'place') return choice.handles.includes(pick);
  const kinds = hasOrigin(choice) ? ['at', 'from'] : ['to'];
  return kinds.some((kind) => choice.handles.includes(`${kind}:${nameOf(pick)}`));
}

export class Picks {
  /** @type {string[]} */
  made = [];
  /** @type {Map<string, string>} Where each piece stands. */
  #places = new Map();

  /** @param {Choice[]} choices */
  constructor(choices) {
    this.choices = choices;
    for (const { handles } of choices) {
      handles.forEach((handle, i) => kindOf(handle) === 'at' && this.#places.set(handles[i - 1], nameOf(handle)));
    }
  }

  /** The choices that fit every pick. */
  left() {
    return this.choices.filter((choice) => this.made.every((pick) => fits(choice, pick)));
  }

  /**
   * Whether it has been picked, or is where a picked piece stands.
   * @param {string} handle
   */
  has(handle) {
    const ofPlace = ['at', 'from', 'to'].includes(kindOf(handle));
    const isHome = (/** @type {string} */ pick) => `at:${this.#places.get(pick)}` === handle;
    return this.made.some((pick) => pick === handle || (ofPlace && pick === `place:${nameOf(handle)}`) || isHome(pick));
  }

  /** @param {Choice} choice */
  #unpickedTarget(choice) {
    return choice.handles.find((handle) => kindOf(handle) === 'to' && !this.has(handle));
  }

  /**
   * What can be picked next, and whether that would be a fight. Before the first pick it leaves out where pieces
   * could go and what cards could be played on, which would be most of the map.
   */
  open() {
    /** @type {Map<string, boolean>} */
    const open = new Map();
    for (const choice of this.left()) {
      const card = choice.handles.find((handle) => kindOf(handle) === 'card');
      for (const handle of choice.handles) {
        const isTarget = kindOf(handle) === 'to';
        const comesLater = card ? handle !== card : isTarget && hasOrigin(choice);
        if (this.has(handle) || (comesLater && this.made.length === 0)) continue;
        open.set(handle, open.get(handle) || (isTarget && choice.fight));
      }
    }
    return open;
  }

  /**
   * The choices worth listing: those with no place still to pick, and the first way into each fight. A counter may
   * hide its place, so what can be done there is listed with it.
   */
  offered() {
    const left = this.left();
    const fights = new Set();
    const isListed = (/** @type {Choice} */ choice) => {
      const goal = this.#unpickedTarget(choice);
      return left.length <= SHORT_LIST || !goal || (choice.fight && !fights.has(goal) && fights.add(goal));
    };
    const home = this.made.length === 1 && this.#places.get(this.made[0]);
    return [...left.filter(isListed), ...this.choices.filter((choice) => isOnlyAPlace(choice) && choice.handles[0] === `to:${home}`)];
  }

  /** What else can act from where the first pick is: other pieces, and the place itself. */
  neighbours() {
    const [first = ''] = this.made;
    const here = kindOf(first) === 'place' ? nameOf(first) : this.#places.get(first);
    const pieces = [...this.#places].filter(([, place]) => place === here).map(([piece]) => piece);
    const hasOwnOrders = this.choices.some(({ handles }) => handles.includes(`from:${here}`));
    return [...pieces, ...(hasOwnOrders ? [`place:${here}`] : [])].filter((pick) => !this.made.includes(pick));
  }

  /**
   * Takes a click. It narrows the choices if it can, and otherwise begins again.
   * @param {{card?: string, piece?: string, place?: string}} clicked
   * @returns {Choice | undefined} The choice that it settles.
   */
  click({ card, piece, place }) {
    /** @type {(kind: string, name?: string) => string[]} */
    const handle = (kind, name) => (name === undefined ? [] : [`${kind}:${name}`]);
    const things = [...handle('card', card), ...handle('piece', piece)];
    const further = [...things, ...['to', 'from', 'at'].flatMap((kind) => handle(kind, place))];
    const afresh = [...things, ...handle('place', place), ...handle('to', place)];
    /** @type {(picks: string[], choices: Choice[]) => string | undefined} */
    const fitting = (picks, choices) => picks.find((pick) => choices.some((choice) => fits(choice, pick)));

    const left = this.left();
    // A second click on where an order leads takes the plainest way there.
    if (this.made.length > 1 && this.made.at(-1) === `to:${place}`) return left[0];
    if (this.made.at(-1) === `place:${place}` && left.every(isOnlyAPlace)) return left[0];
    const again = fitting(afresh, this.choices);
    const repeats = again !== undefined && this.made.includes(again);
    const next = this.made.length > 0 && !repeats && fitting(further.filter((pick) => !this.has(pick)), left);
    if (next) this.made.push(next);
    else this.made = again && !repeats ? [again] : [];
    return this.#settled();
  }

  /** One click settles a choice only where a place is all that there is to say, as in a retreat. */
  #settled() {
    const left = this.left();
    if (this.made.length === 0 || left.length !== 1 || this.#unpickedTarget(left[0])) return undefined;
    const isJourney = (/** @type {Choice} */ choice) => hasOrigin(choice) && choice.handles.some((each) => kindOf(each) === 'to');
    return this.made.length > 1 || (isOnlyAPlace(left[0]) && !this.choices.some(isJourney)) ? left[0] : undefined;
  }
}
