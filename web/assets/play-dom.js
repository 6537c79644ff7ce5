// Finding things in the game page.

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export const all = (selector, within = document) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** @param {string} id Of something that the page always has. */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} id
 * @param {Document} [page]
 */
export const field = (id, page = document) => /** @type {HTMLTextAreaElement | null} */ (page.getElementById(id));

/**
 * @param {Event} event
 * @param {string} selector
 */
export function target(event, selector) {
  return event.target instanceof Element ? /** @type {HTMLElement | null} */ (event.target.closest(selector)) : null;
}

/**
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {Partial<HTMLElementTagNameMap[Name]>} properties
 */
export const element = (name, properties) => Object.assign(document.createElement(name), properties);

// A browser may forbid storage. The page then works as before, and remembers nothing.
export const kept = {
  /** @param {string} name */
  key: (name) => `${name} ${part('play').dataset.page}`,
  /** @param {string} name */
  get(name) {
    try {
      return localStorage.getItem(this.key(name)) ?? '';
    } catch {
      return '';
    }
  },
  /**
   * @param {string} name
   * @param {string} value
   */
  set(name, value) {
    try {
      if (value) localStorage.setItem(this.key(name), value);
      else localStorage.removeItem(this.key(name));
    } catch {
      // As above.
    }
  },
};
