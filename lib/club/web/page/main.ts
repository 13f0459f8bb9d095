// The script of the club's page.
import type { Download, PageState } from '../../browser';
import { byId, elementWith, showStatus } from './elements';
import { lineView } from './lines';
import { Link } from './link';
import { screenView } from './screen';
import type { Send } from './view';

const PLACE = 'place';
const title = document.title;
// It is known only while the script is first run.
const nonce = document.currentScript?.nonce ?? '';

function remember({ isOwnTurn, place = '' }: PageState): void {
  document.title = isOwnTurn ? `● ${document.body.dataset.yourTurn} · ${title}` : title;
  sessionStorage.setItem(PLACE, place);
}

function offer(file: Download | null): void {
  const [download, printing] = [byId('download'), byId('print')];
  download.hidden = printing.hidden = !file;
  // Each block stays on one sheet, so that no slip is cut in two.
  const blocks = file?.content.trim().split(/(?<=\n)\r?\n/) ?? [];
  byId('paper').replaceChildren(...blocks.map((block) => elementWith('pre', block)));
  if (!file) return;
  download.onclick = () => {
    const href = URL.createObjectURL(new Blob([file.content], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href, download: file.name }).click();
    download.blur();
  };
  printing.onclick = () => {
    printing.blur();
    print();
  };
}

function showEnd(reason: string): void {
  remember({});
  offer(null);
  if (reason) byId('reason').textContent = reason;
  byId<HTMLDialogElement>('ended').showModal();
}

async function main(): Promise<void> {
  // A newcomer's page answers the login form, which a reload must not send again.
  history.replaceState(null, '', location.href);
  document.querySelector<HTMLDialogElement>('#welcome')?.showModal();
  for (const dialog of document.querySelectorAll('dialog'))
    dialog.addEventListener('cancel', (event) => event.preventDefault());
  // A page that the Back button takes from memory may belong to someone who has logged out.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());

  let link: Link | undefined = undefined;
  for (const form of document.querySelectorAll('form[method=post]'))
    form.addEventListener('submit', () => {
      link?.stop();
      remember({});
    });
  const send: Send = (keys, size) => link?.send(keys, size) ?? false;
  const view = document.querySelector('#lines') ? lineView(send) : await screenView(send, nonce);
  link = new Link({
    arrival: () => ({
      size: view.size,
      language: document.documentElement.lang,
      timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      place: sessionStorage.getItem(PLACE) ?? undefined,
    }),
    opened() {
      showStatus();
      offer(null);
    },
    hear(message) {
      if ('output' in message) view.write(message.output);
      else if ('file' in message) offer(message.file);
      else if ('end' in message) showEnd(message.end);
      else if ('state' in message) {
        remember(message.state);
        view.show?.(message.state);
      }
    },
    lost: () => showStatus('down'),
    loggedOut() {
      remember({});
      location.replace(location.href);
    },
  });
  await link.run();
}

void main();
