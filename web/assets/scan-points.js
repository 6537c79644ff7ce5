// Shows the chosen scan, and writes a line of the form's points for each click on it.

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement} picker
 */
function offerPicking(form, picker) {
  const chooser = /** @type {HTMLInputElement} */ (form.elements.namedItem('scan'));
  const points = /** @type {HTMLTextAreaElement} */ (form.elements.namedItem('points'));
  const place = /** @type {HTMLInputElement} */ (picker.querySelector('input'));
  const canvas = /** @type {HTMLCanvasElement} */ (picker.querySelector('canvas'));
  const status = /** @type {HTMLElement} */ (picker.querySelector('[role=status]'));
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  let shrink = 1;

  chooser.addEventListener('change', async () => {
    const file = chooser.files?.[0];
    // If the browser cannot read it, the check will say why.
    const scan = file ? await createImageBitmap(file).catch(() => null) : null;
    picker.hidden = !scan;
    if (!scan) return;
    // Phones draw nothing on a very large canvas.
    shrink = Math.max(1, scan.width / 2000, scan.height / 2000);
    canvas.width = scan.width / shrink;
    canvas.height = scan.height / shrink;
    pen.drawImage(scan, 0, 0, canvas.width, canvas.height);
  });

  canvas.addEventListener('click', (event) => {
    const name = place.value.trim();
    if (name) {
      const x = (event.offsetX * canvas.width) / canvas.clientWidth;
      const y = (event.offsetY * canvas.height) / canvas.clientHeight;
      const cell = /[",]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name;
      const others = points.value.split('\n').filter((line) => line.trim() && !line.startsWith(`${cell},`));
      points.value = [...others, `${cell},${Math.round(x * shrink)},${Math.round(y * shrink)}`, ''].join('\n');
      pen.fillStyle = '#d0021b';
      pen.beginPath();
      pen.arc(x, y, canvas.width / 150, 0, 2 * Math.PI);
      pen.fill();
    }
    status.textContent = name ? `${name} is marked.` : 'First name the place that you are about to click.';
    place.value = '';
    place.focus({ preventScroll: true });
  });
}

const picker = document.querySelector('.scan-picker');
const form = picker?.closest('form');
if (form && picker instanceof HTMLElement) offerPicking(form, picker);
