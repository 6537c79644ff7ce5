// The part of verify.js that follows a game entry by entry.

/** @typedef {{dice: string, cards: string, phrases: Map<string, string>, salt?: string}} Era */

export const utf8 = new TextEncoder();

/** @param {string} text */
export async function sha256(text) {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', utf8.encode(text)));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** @type {(text: string, count: number) => Promise<number>} From 0. */
const pickBy = async (text, count) => Number(BigInt(`0x${(await sha256(text)).slice(0, 15)}`) % BigInt(count));

export class Forgery extends Error {}

/** Follows the dice and the draws from entry to entry, and throws at the first that is wrong. */
export class Chance {
  rolls = 0;
  dice = 0;
  draws = 0;
  link = '';
  /** @type {Era[]} A game has one, unless it was given new keys. */
  eras = [];

  /**
   * @param {any} founding Entry 0.
   * @param {string[]} secrets The cards secret of each era, once the game is over.
   */
  constructor(founding, secrets) {
    this.founding = founding;
    this.secrets = secrets;
  }

  get era() {
    return this.eras[this.eras.length - 1];
  }

  get salt() {
    if (!this.era.salt) throw new Forgery('It rolls or draws before every player has given a phrase.');
    return this.era.salt;
  }

  /**
   * @param {any} entry
   * @param {any[]} notes
   */
  async follow(entry, notes) {
    if (entry.type === 'created' && this.eras.length > 0) throw new Forgery('A game is created once.');
    if (!this.founding.scripted) {
      for (const roll of entry.rolls ?? []) await this.checkRoll(roll);
      const draws = notes.flatMap((note) => note.draws ?? []).sort((one, other) => one.m - other.m);
      for (const draw of draws) await this.checkDraw(draw);
    }
    if (entry.type === 'joined') await this.join(entry);
    if (entry.type === 'finished') await this.checkSecrets();
    if (entry.type === 'created' || entry.type === 'rekeyed') {
      this.eras.push({ dice: entry.dice_commitment, cards: entry.cards_commitment, phrases: new Map() });
      this.link = this.era.dice;
    }
  }

  /** @param {{player: string, phrase: string}} entry */
  async join({ player, phrase }) {
    /** @type {string[]} */
    const names = this.founding.players.map((/** @type {{name: string}} */ { name }) => name);
    const { phrases } = this.era;
    if (!names.includes(player) || phrases.has(player) || !phrase) throw new Forgery('Each player gives one phrase.');
    phrases.set(player, phrase);
    if (phrases.size < names.length) return;
    this.era.salt = await sha256([this.founding.game, ...names.map((name) => phrases.get(name))].join('\n'));
  }

  /** @param {{n: number, link: string, sides: number, dice: number[]}} roll */
  async checkRoll({ n, link, sides, dice }) {
    if (n !== ++this.rolls) throw new Forgery(`It has roll ${n} where roll ${this.rolls} is due.`);
    if ((await sha256(link)) !== this.link) throw new Forgery(`Roll ${n} is not the next link of the dice chain.`);
    const due = await Promise.all(dice.map(async (_, k) => 1 + (await pickBy(`${link}:${this.salt}:${k}`, sides))));
    if (due.some((face, k) => face !== dice[k])) {
      throw new Forgery(`Roll ${n} shows ${dice.join(' ')}, but its link gives ${due.join(' ')}.`);
    }
    this.link = link;
    this.dice += dice.length;
  }

  /** @param {number} era */
  async knowsSecret(era) {
    return era < this.secrets.length && (await sha256(this.secrets[era])) === this.eras[era].cards;
  }

  /** @param {{m: number, from: number[], drew: number}} draw */
  async checkDraw({ m, from, drew }) {
    // A secret that does not fit its commitment is the fault of the entry that reveals it.
    if (!(await this.knowsSecret(this.eras.length - 1))) return;
    if (m !== ++this.draws) throw new Forgery(`It has draw ${m} where draw ${this.draws} is due.`);
    const item = await pickBy(`${this.secrets[this.eras.length - 1]}:${this.salt}:${m}`, from.length);
    if ([...from].sort((one, other) => one - other)[item] !== drew) {
      throw new Forgery(`Draw ${m} did not take what the cards secret gives.`);
    }
  }

  async checkSecrets() {
    const known = await Promise.all(this.eras.map((_, era) => this.knowsSecret(era)));
    if (known.includes(false)) throw new Forgery('Its cards secret is not the one that the host committed to.');
  }
}

/** Follows what players sealed and agreed to, and throws if the record later says otherwise. */
export class Promises {
  rulings = 0;
  revealed = 0;
  /** @type {Map<number, string>} The digest of each sealed text, by its number. */
  digests = new Map();
  /** @type {{terms: string, agreed: Set<string>} | null} */
  proposal = null;

  /** @param {any} founding Entry 0. */
  constructor(founding) {
    this.founding = founding;
  }

  /** @param {any} entry */
  async follow(entry) {
    this.followRuling(entry);
    if (this.founding.scripted) return;
    for (const { do: kind, number, digest, key, text } of entry.facts ?? []) {
      if (kind === 'seal') this.digests.set(number, digest);
      if (kind !== 'reveal') continue;
      if ((await sha256(`${key}:${text}`)) !== this.digests.get(number)) {
        throw new Forgery(`Note ${number} is not the one that was sealed.`);
      }
      this.revealed++;
    }
  }

  /** @param {any} entry */
  followRuling({ type, ruling, player, changes, back_to: backTo }) {
    const terms = JSON.stringify([ruling, changes, backTo]);
    if (type === 'proposed') this.proposal = { terms, agreed: new Set([player]) };
    if (type === 'agreed') this.proposal?.agreed.add(player);
    if (type === 'ruled') {
      const agreed = this.proposal?.terms === terms ? this.proposal.agreed : new Set();
      if (!this.founding.players.every((/** @type {{name: string}} */ { name }) => agreed.has(name))) {
        throw new Forgery('It is not a ruling that every player agreed to.');
      }
      this.rulings++;
    }
    if (type === 'ruled' || type === 'dropped') this.proposal = null;
  }
}
