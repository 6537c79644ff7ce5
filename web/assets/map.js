// Panning and zooming a map, by mouse, touch and keyboard, and fanning out its stacks. It works on the frame, so a page
// may replace the map's position, or any part of it, and the reader keeps their place.
import { countersOf, fanOut, stackAt } from './map-fan.js';
import { MapPaper } from './map-paper.js';

const DRAG_PIXELS = 5;
const ZOOM_STEP = 1.5;
const PAN_SHARE = 0.15;
// A map can be enlarged until one of its own units is this many pixels.
const MOST_PIXELS_TO_A_UNIT = 2.5;
// Below the first of these its lettering cannot be read, and at the second it can. A hex's counters need more.
const PIXELS_TO_A_UNIT = { illegible: 0.3, legible: 0.45, legibleHexes: 0.6 };
const WHEEL_LINE_PIXELS = 33;

/** @type {Record<string, [number, number]>} */
const PAN_KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const ZOOM_KEYS = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP, 0: 0 };
/** @type {Record<string, number>} */
const STACK_KEYS = { ']': 1, '[': -1 };

/** @typedef {{x: number, y: number}} Point */

/** @type {(value: number, least: number, most: number) => number} */
const clamped = (value, least, most) => Math.max(least, Math.min(most, value));

export class MapView {
  #frame;
  #paper;
  #whole;
  #zoom = 1;
  /** @type {Point} In the map's units. */
  #centre = { x: 0, y: 0 };
  /** @type {Map<number, Point>} Where each finger, or the pressed mouse, last was. */
  #pointers = new Map();
  #dragged = false;
  /** @type {SVGGElement | null} */
  #fan = null;

  /**
   * @param {HTMLElement} frame Holds the map's <svg>. Give it the class "map-view", from map.css, and a tabindex.
   * @param {ParentNode} [tools] Holds buttons whose data-zoom is a factor, or 0 for the whole map. They are unhidden.
   */
  constructor(frame, tools = frame.parentElement ?? frame) {
    this.#frame = frame;
    this.#paper = new MapPaper(frame);
    this.#whole = this.#paper.whole;
    frame.addEventListener('pointerdown', (event) => this.#press(event));
    addEventListener('pointermove', (event) => this.#move(event));
    addEventListener('pointerup', (event) => this.#pointers.delete(event.pointerId));
    addEventListener('pointercancel', (event) => this.#pointers.delete(event.pointerId));
    // The arrow keys are the map's only when the keyboard brought the focus to it.
    frame.addEventListener('mousedown', (event) => event.preventDefault());
    frame.addEventListener('click', (event) => this.#swallowDrag(event), { capture: true });
    frame.addEventListener('click', (event) => this.#click(event));
    frame.addEventListener('wheel', (event) => this.#wheel(event), { passive: false });
    frame.addEventListener('keydown', (event) => this.#key(event));
    addEventListener('keydown', (event) => event.key === 'Escape' && this.fold());
    for (const button of tools.querySelectorAll('button')) {
      if (button.dataset.zoom === undefined) continue;
      button.hidden = false;
      button.addEventListener('click', () => this.zoomBy(Number(button.dataset.zoom)));
    }
    new ResizeObserver(() => this.#draw()).observe(frame);
    this.#draw();
  }

  /**
   * @param {number} factor 0 shows the whole map.
   * @param {Point} [pivot] The point of the window that stays still. By default it is the frame's middle.
   */
  zoomBy(factor, pivot) {
    const box = this.#frame.getBoundingClientRect();
    const before = this.#scale();
    const zoom = this.#zoom * factor;
    this.#zoom = zoom < 1.01 ? 1 : Math.min(zoom, Math.max(2, MOST_PIXELS_TO_A_UNIT / this.#fitting()));
    const shift = 1 / before - 1 / this.#scale();
    if (pivot) {
      this.#centre.x += (pivot.x - box.left - box.width / 2) * shift;
      this.#centre.y += (pivot.y - box.top - box.height / 2) * shift;
    }
    this.fold();
    this.#draw();
  }

  /** Zooms in, if the map is too small to read. */
  makeLegible() {
    if (this.#scale() >= PIXELS_TO_A_UNIT.illegible) return;
    this.zoomBy(PIXELS_TO_A_UNIT[this.#paper.hasHexes ? 'legibleHexes' : 'legible'] / this.#scale());
    this.#paper.settle();
  }

  /**
   * Whether any of the places is in sight.
   * @param {string[]} places Their ids.
   */
  showsAny(places) {
    const frame = this.#frame.getBoundingClientRect();
    return this.#shapesOf(places).some((shape) => {
      const { left, right, top, bottom } = shape.getBoundingClientRect();
      return right > frame.left && left < frame.right && bottom > frame.top && top < frame.bottom;
    });
  }

  /**
   * Pans to the places, unless they are in sight already.
   * @param {string[]} places Their ids.
   */
  reveal(places) {
    if (this.#zoom !== 1) this.#bringIntoSight(this.#shapesOf(places));
  }

  /** @param {string[]} places */
  #shapesOf(places) {
    /** @param {string} id */
    const anyAt = (id) => `[data-lit="${id}"], [data-place="${id}"]`;
    return places.map((place) => this.#frame.querySelector(anyAt(CSS.escape(place)))).filter((shape) => shape !== null);
  }

  /**
   * Lays out the counters of a place side by side, large enough to read and to click. The copies keep their data
   * attributes, inside a group with the class "fan" and the place's data-place.
   * @param {string} place
   */
  fan(place) {
    this.fold();
    const stack = stackAt(this.#frame, place);
    if (!stack) return;
    this.#paper.settle();
    this.#fan = fanOut(this.#paper.overlay, stack, this.#frame.getBoundingClientRect());
  }

  fold() {
    this.#fan?.remove();
    this.#fan = null;
  }

  /** Pixels to a unit when the whole map is shown. */
  #fitting() {
    return Math.min(this.#frame.clientWidth / this.#whole.width, this.#frame.clientHeight / this.#whole.height) || 1;
  }

  #scale() {
    return this.#fitting() * this.#zoom;
  }

  /** @type {(across: number, down: number) => void} In pixels. */
  #pan(across, down) {
    this.#centre.x += across / this.#scale();
    this.#centre.y += down / this.#scale();
    this.#draw();
  }

  /** @param {Element[]} shapes */
  #bringIntoSight(shapes) {
    const frame = this.#frame.getBoundingClientRect();
    const boxes = shapes.map((shape) => shape.getBoundingClientRect());
    const [left, right] = [Math.min(...boxes.map((box) => box.left)), Math.max(...boxes.map((box) => box.right))];
    const [top, bottom] = [Math.min(...boxes.map((box) => box.top)), Math.max(...boxes.map((box) => box.bottom))];
    if (left >= frame.left && right <= frame.right && top >= frame.top && bottom <= frame.bottom) return;
    this.#pan((left + right - frame.left - frame.right) / 2, (top + bottom - frame.top - frame.bottom) / 2);
  }

  #draw() {
    const [whole, scale] = [this.#whole, this.#scale()];
    const { clientWidth, clientHeight } = this.#frame;
    const width = Math.min(whole.width, clientWidth / scale);
    const height = Math.min(whole.height, clientHeight / scale);
    const x = clamped(this.#centre.x, whole.left + width / 2, whole.right - width / 2);
    const y = clamped(this.#centre.y, whole.top + height / 2, whole.bottom - height / 2);
    this.#centre = { x, y };
    this.#paper.move(scale, clientWidth / 2 - (x - whole.left) * scale, clientHeight / 2 - (y - whole.top) * scale);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button !== 0) return;
    if (event.isPrimary) this.#pointers.clear();
    this.#pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    this.#dragged = this.#pointers.size > 1;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const was = this.#pointers.get(event.pointerId);
    if (!was) return;
    const now = { x: event.clientX, y: event.clientY };
    this.#dragged ||= Math.hypot(now.x - was.x, now.y - was.y) > DRAG_PIXELS;
    if (!this.#dragged) return;
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    this.#pointers.set(event.pointerId, now);
    if (other) {
      /** @param {Point} point */
      const spread = (point) => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
      this.zoomBy(spread(now) / spread(was), { x: (was.x + other.x) / 2, y: (was.y + other.y) / 2 });
    }
    this.#pan((was.x - now.x) / this.#pointers.size, (was.y - now.y) / this.#pointers.size);
  }

  /**
   * The end of a drag is no click, for the page either.
   * @param {MouseEvent} event
   */
  #swallowDrag(event) {
    if (this.#dragged && event.detail > 0) event.stopPropagation();
    this.#dragged = false;
  }

  /** @param {MouseEvent} event */
  #click(event) {
    if (!(event.target instanceof Element)) return;
    const stack = event.target.closest('[data-stack]');
    if (stack && countersOf(stack).length > 1) {
      this.fan(stack.closest('[data-place]')?.getAttribute('data-place') ?? '');
    } else {
      this.fold();
    }
  }

  /**
   * The wheel is the page's while the whole map shows and the page has somewhere to go.
   * @param {WheelEvent} event
   */
  #wheel(event) {
    const scrolls = this.#zoom === 1 && (event.deltaY > 0 || scrollY > 0);
    if (scrolls && !event.ctrlKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS);
    // A pinch on a trackpad comes as small turns of the wheel with Ctrl.
    const turn = clamped(pixels * (event.ctrlKey ? 4 : 1), -100, 100);
    this.zoomBy(Math.exp(-turn / 400), { x: event.clientX, y: event.clientY });
  }

  /** @param {number} way */
  #fanNeighbour(way) {
    const stacks = [...this.#frame.querySelectorAll('[data-stack]')];
    const places = stacks.map((stack) => stack.closest('[data-place]')?.getAttribute('data-place') ?? '');
    const current = places.indexOf(this.#fan?.dataset.place ?? '');
    const next = (current < 0 && way < 0 ? stacks.length - 1 : current + way + stacks.length) % stacks.length;
    if (!stacks[next]) return;
    this.#bringIntoSight([stacks[next]]);
    this.fan(places[next]);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey !== event.altKey || event.metaKey) return;
    if (event.key in ZOOM_KEYS) {
      this.zoomBy(ZOOM_KEYS[event.key]);
    } else if (event.key in STACK_KEYS) {
      this.#fanNeighbour(STACK_KEYS[event.key]);
    } else if (event.key in PAN_KEYS && this.#zoom > 1) {
      const [across, down] = PAN_KEYS[event.key];
      this.#pan(across * PAN_SHARE * this.#frame.clientWidth, down * PAN_SHARE * this.#frame.clientHeight);
    } else if (event.key === 'Enter' && this.#fan) {
      this.#fan.dispatchEvent(new MouseEvent('click', { bubbles: true }));
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }
}
