// The map as one large sheet, which the browser keeps as tiles of pixels and so can move or enlarge without drawing it
// again. The ground and the position are separate layers, so that a counter can move without the ground being drawn.

// It is drawn again at its new size when it has been still for this long.
const REST_MILLISECONDS = 150;
// With fewer than this, hex numbers cannot be read, and map.css shows a large map's landmarks instead.
const FEWEST_LEGIBLE_PIXELS_TO_A_UNIT = 0.3;
// Hex numbers are set this far beyond the frame, in its own widths and heights, to be ready for a drag.
const NUMBERED_MARGIN = 0.1;
const NUMBERING = { blocks: 2, milliseconds: 50 };

export class MapPaper {
  #frame;
  #sheet = document.createElement('div');
  /** @type {SVGGElement | null} */
  #landmarks;
  #blocks;
  #drawnScale = 0;
  /** The pixels to a unit, and where the map's top left corner is in the frame. */
  #shown = { scale: 1, left: 0, top: 0 };
  #restTimer = 0;
  #numberTimer = 0;

  /** @param {HTMLElement} frame Holds the map's <svg>, of which the position can still be replaced afterwards. */
  constructor(frame) {
    this.#frame = frame;
    const ground = /** @type {SVGSVGElement} */ (frame.querySelector('svg'));
    const { x, y, width, height } = ground.viewBox.baseVal;
    /** In the map's units. */
    this.whole = new DOMRect(x, y, width, height);
    /** The upper layer. */
    this.overlay = /** @type {SVGSVGElement} */ (ground.cloneNode());
    const position = ground.querySelector('[data-layer="position"]');
    if (position?.parentNode) this.overlay.appendChild(position.parentNode.cloneNode()).appendChild(position);
    this.overlay.ariaHidden = 'true';
    this.#landmarks = ground.querySelector('g[data-layer="landmarks"]');
    this.#blocks = [...ground.querySelectorAll('[data-extent]')].map((block) => ({
      block,
      numbers: [...block.children],
      edges: (block.getAttribute('data-extent') ?? '').split(' ').map(Number),
    }));
    this.hasHexes = this.#blocks.length > 0;
    this.#sheet.className = 'paper';
    this.#sheet.append(ground, this.overlay);
    frame.style.setProperty('--shape', `${width} / ${height}`);
    frame.classList.toggle('with-landmarks', this.#landmarks !== null);
    frame.append(this.#sheet);
  }

  /**
   * Shows it at once, from the pixels that there are.
   * @param {number} scale Pixels to a unit.
   * @param {number} left Of the map's corner, in the frame.
   * @param {number} top
   */
  move(scale, left, top) {
    this.#shown = { scale, left, top };
    clearTimeout(this.#restTimer);
    clearTimeout(this.#numberTimer);
    this.#restTimer = setTimeout(() => this.settle(), REST_MILLISECONDS);
    if (this.#drawnScale === 0) this.settle();
    else this.#place();
  }

  /** Draws it sharply, with the lettering that suits its size. */
  settle() {
    const { scale, left, top } = this.#shown;
    const { clientWidth, clientHeight } = this.#frame;
    const [width, height] = [this.whole.width * scale, this.whole.height * scale];
    const [across, down] = [clientWidth * NUMBERED_MARGIN, clientHeight * NUMBERED_MARGIN];
    const [x, y] = [this.whole.x - (left + across) / scale, this.whole.y - (top + down) / scale];
    const near = new DOMRect(x, y, (clientWidth + 2 * across) / scale, (clientHeight + 2 * down) / scale);
    const distant = scale < FEWEST_LEGIBLE_PIXELS_TO_A_UNIT;
    // Thousands of numbers would be styled and set again at every change, so those out of sight leave the document.
    /** @type {(edges: number[]) => boolean} */
    const isNear = ([west, north, east, south]) => east > near.left && west < near.right && south > near.top && north < near.bottom;
    /** @type {(edges: number[]) => number} */
    const distance = ([west, north, east, south]) => Math.hypot(west + east - near.left - near.right, north + south - near.top - near.bottom);
    const wanted = this.#blocks.filter(({ edges }) => !distant && isNear(edges));
    for (const each of this.#blocks) {
      if (!wanted.includes(each)) each.block.replaceChildren();
    }
    this.#number(wanted.filter(({ block }) => !block.hasChildNodes()).sort((one, other) => distance(one.edges) - distance(other.edges)));
    // This restyles the whole map too, so it waits until now.
    this.#frame.classList.toggle('zoomed', width > clientWidth + 1 || height > clientHeight + 1);
    if (scale !== this.#drawnScale) {
      this.#drawnScale = scale;
      Object.assign(this.#sheet.style, { width: `${width}px`, height: `${height}px` });
      this.#frame.classList.toggle('distant', distant);
      if (distant) this.#landmarks?.style.setProperty('--pixel', `${(1 / scale).toFixed(1)}px`);
    }
    this.#place();
  }

  /**
   * A few blocks at a time, so that no frame is long.
   * @param {{block: Element, numbers: Element[]}[]} waiting
   */
  #number(waiting) {
    clearTimeout(this.#numberTimer);
    for (const { block, numbers } of waiting.splice(0, NUMBERING.blocks)) block.append(...numbers);
    if (waiting.length > 0) this.#numberTimer = setTimeout(() => this.#number(waiting), NUMBERING.milliseconds);
  }

  #place() {
    const { scale, left, top } = this.#shown;
    // Between pixels it would be blurred.
    const [x, y] = [left, top].map((pixels) => Math.round(pixels * devicePixelRatio) / devicePixelRatio);
    this.#sheet.style.transform = `translate(${x}px, ${y}px) scale(${scale / this.#drawnScale})`;
  }
}
