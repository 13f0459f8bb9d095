import { WEB_LIMITS } from '../../limits';
import { byId, elementWith, showStatus } from './elements';
import type { Send, View } from './view';

const MOST_LINES = 1000;

/** Line mode as ordinary text, which a screen reader reads out as it is added. */
export function lineView(send: Send): View {
  const [log, form, field] = [
    byId('log'),
    byId<HTMLFormElement>('prompt'),
    byId<HTMLTextAreaElement>('line'),
  ];
  let rest = '';

  const add = (lines: readonly HTMLElement[]): void => {
    const isAtEnd = log.scrollHeight - log.scrollTop < 1.5 * log.clientHeight;
    log.append(...lines);
    while (log.childElementCount > MOST_LINES) log.firstElementChild?.remove();
    if (isAtEnd) log.scrollTop = log.scrollHeight;
  };
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (field.value.length > WEB_LIMITS.paste) return showStatus('longPaste');
    if (!send(`${field.value}\n`)) return;
    showStatus();
    // A screen reader has said it as it was typed.
    add([Object.assign(elementWith('p', `> ${field.value}`), { className: 'typed', ariaHidden: 'true' })]);
    log.scrollTop = log.scrollHeight;
    field.value = '';
    field.focus();
  });
  // The field has several lines only for a pasted list.
  field.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  });
  return {
    write(output) {
      const lines = (rest + output).split(/\r?\n/);
      rest = lines.pop() ?? '';
      add(lines.map((line) => elementWith('p', line)));
    },
  };
}
