// A stack's counters, laid out on a panel over the map with their descriptions. All the sizes here are in pixels.

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';
const FAN = { padding: 8, heading: 22, row: 38, counter: 32, widestCounter: 150, gap: 8, margin: 4 };

/**
 * @template {keyof SVGElementTagNameMap} Name
 * @param {Element} parent
 * @param {Name} name
 * @param {Record<string, string | number>} [attributes]
 */
function addShape(parent, name, attributes = {}) {
  const shape = document.createElementNS(SVG_NAMESPACE, name);
  for (const [key, value] of Object.entries(attributes)) shape.setAttribute(key, String(value));
  return parent.appendChild(shape);
}

/**
 * @param {Element} frame
 * @param {string} place
 * @returns {SVGGElement | null}
 */
export function stackAt(frame, place) {
  const at = `[data-place="${CSS.escape(place)}"]`;
  return frame.querySelector(`${at}[data-stack], ${at} [data-stack]`);
}

/** @param {Element} stack */
export const countersOf = (stack) => /** @type {SVGGElement[]} */ ([...stack.querySelectorAll(':scope > g:has(> title)')]);

/**
 * A copy of a counter, at the origin and one row high. It keeps what it inherited in the map.
 * @param {SVGGElement} counter
 * @param {SVGGElement} row
 */
function addCounter(counter, row) {
  const { fontFamily, fontSize, textAnchor, fill, strokeLinejoin } = getComputedStyle(counter);
  const holder = addShape(row, 'g');
  Object.assign(holder.style, { fontFamily, fontSize, textAnchor, fill, strokeLinejoin });
  holder.append(counter.cloneNode(true));
  const box = holder.getBBox();
  const scale = Math.min(FAN.counter / box.height, FAN.widestCounter / box.width) || 1;
  const top = (FAN.row - box.height * scale) / 2;
  holder.setAttribute('transform', `translate(0 ${top}) scale(${scale}) translate(${-box.x} ${-box.y})`);
  return box.width * scale;
}

/**
 * @param {SVGGElement} panel
 * @param {SVGGElement[]} counters
 * @param {number} top
 */
function addColumn(panel, counters, top) {
  const column = addShape(panel, 'g');
  const rows = counters.map((counter, i) => {
    const row = addShape(column, 'g', { transform: `translate(0 ${top + i * FAN.row})`, class: 'fanned' });
    Object.assign(row.dataset, counter.dataset);
    return { row, counter, width: addCounter(counter, row) };
  });
  const indent = Math.max(...rows.map(({ width }) => width)) + FAN.gap;
  for (const { row, counter } of rows) {
    addShape(row, 'text', { x: indent, y: FAN.row / 2 }).textContent = counter.querySelector('title')?.textContent ?? '';
  }
  const { width } = column.getBBox();
  for (const { row } of rows) row.prepend(addShape(row, 'rect', { x: -4, width: width + 8, height: FAN.row, rx: 4 }));
  return { column, width };
}

/**
 * Adds the panel to the map, beside the stack and inside `sight`, and returns it.
 * @param {SVGSVGElement} svg
 * @param {SVGGElement} stack
 * @param {DOMRect} sight The part of the window that shows the map.
 */
export function fanOut(svg, stack, sight) {
  const place = stack.closest('[data-place]')?.getAttribute('data-place') ?? '';
  const panel = addShape(svg, 'g', { 'data-place': place, class: 'fan' });
  const sheet = addShape(panel, 'rect', { rx: 6 });
  const heading = addShape(panel, 'text', { x: FAN.padding, y: FAN.padding + FAN.heading / 2, class: 'heading' });
  heading.textContent = place;

  const counters = countersOf(stack);
  const top = FAN.padding + FAN.heading;
  const fitting = Math.max(1, Math.floor((sight.height - top - FAN.padding - 2 * FAN.margin) / FAN.row));
  const perColumn = Math.ceil(counters.length / Math.ceil(counters.length / fitting));
  let right = FAN.padding;
  for (let first = 0; first < counters.length; first += perColumn) {
    const { column, width } = addColumn(panel, counters.slice(first, first + perColumn), top);
    column.setAttribute('transform', `translate(${right} 0)`);
    right += width + FAN.padding;
  }
  const width = Math.max(right, heading.getBBox().width + 2 * FAN.padding);
  const height = top + perColumn * FAN.row + FAN.padding;
  sheet.setAttribute('width', String(width));
  sheet.setAttribute('height', String(height));

  const shrink = Math.min(1, (sight.width - 2 * FAN.margin) / width);
  const home = stack.getBoundingClientRect();
  const beside = home.right + FAN.gap + width < sight.right ? home.right + FAN.gap : home.left - FAN.gap - width * shrink;
  const x = Math.max(sight.left + FAN.margin, beside);
  const y = Math.max(sight.top + FAN.margin, Math.min(home.top - top, sight.bottom - FAN.margin - height * shrink));
  const { a, d, e, f } = /** @type {DOMMatrix} */ (svg.getScreenCTM()).inverse().translate(x, y).scale(shrink);
  panel.setAttribute('transform', `matrix(${a} 0 0 ${d} ${e} ${f})`);
  return panel;
}
