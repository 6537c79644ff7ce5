// A button with data-copy puts the text of its section's .copy on the clipboard.

for (const button of /** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll('[data-copy]'))) {
  const source = button.closest('section, aside')?.querySelector('.copy');
  if (!(source instanceof HTMLElement)) continue;
  button.hidden = false;
  button.addEventListener('click', async () => {
    getSelection()?.selectAllChildren(source);
    try {
      await navigator.clipboard.writeText(source.innerText);
      button.textContent = 'Copied';
    } catch {
      // Only a secure page has a clipboard.
      button.textContent = 'Selected: now copy it';
    }
  });
}
