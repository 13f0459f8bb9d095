/** An element of the page that pages.ts has written. */
export const byId = <T extends HTMLElement = HTMLElement>(id: string): T => document.getElementById(id) as T;

export function elementWith(tag: string, words: string): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent: words });
}

/** Shows one of the messages that the body has as attributes, or none. */
export function showStatus(message?: 'down' | 'longPaste'): void {
  const words = (message && document.body.dataset[message]) ?? '';
  // A screen reader would say it again at each try.
  if (byId('status').textContent !== words) byId('status').textContent = words;
}
