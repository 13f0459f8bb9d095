import type { Wording } from '../../basics';
import type { StyledText, Window } from '../drawing/window';
import { onKey, type KeyRow } from './key-table';
import { keysText } from './text';
import type { Look } from './theme';

/** The rows of each page. A page ends between sentences wherever one fits. */
function paginate(window: Window, paragraphs: readonly StyledText[]): StyledText[][] {
  const pages: StyledText[][] = [[]];
  const room = (): number => window.height - pages[pages.length - 1].length;
  const put = (words: string, [, style]: StyledText): void => {
    for (const line of window.wrap(words)) {
      if (room() === 0) pages.push([]);
      pages[pages.length - 1].push([line, style]);
    }
  };
  for (const paragraph of paragraphs) {
    let words = '';
    for (const sentence of window.say(paragraph[0]).split(/(?<=[.!?:]) /)) {
      const joined = words ? `${words} ${sentence}` : sentence;
      const isOver = window.wrap(joined).length > room() && window.wrap(sentence).length <= window.height;
      if (isOver && words) put(words, paragraph);
      if (isOver && room() < window.height) pages.push([]);
      words = isOver ? sentence : joined;
    }
    put(words, paragraph);
  }
  return pages;
}

/** Text in a panel beside a board, a page at a time. */
export class Pages {
  shown = 0;
  /** As it was when the text was last drawn. */
  count = 1;
  private words = '';

  /** For a scene whose arrows have other work. */
  keys(): KeyRow[] {
    return this.count > 1 ? [onKey('menu', keysText.more, this.turn)] : [];
  }

  /** `panel` is the box round `inside`. Its border shows the page's number, and a click on it turns the page. */
  draw(panel: Window, inside: Window, paragraphs: readonly StyledText[], look: Look): void {
    const pages = paginate(inside, paragraphs);
    const words = paragraphs.map(([wording]: readonly [Wording, unknown]) => inside.say(wording)).join();
    this.shown = words === this.words ? Math.min(this.shown, pages.length - 1) : 0;
    [this.words, this.count] = [words, pages.length];
    pages[this.shown].forEach((line, y) => inside.write(0, y, [line]));
    if (pages.length === 1) return;
    inside.onClick(this.turn);
    panel.sub(0, 0, panel.width - 2).right(0, ` ${this.shown + 1}/${pages.length} ► `, look.accent);
  }

  private readonly turn = (): void => {
    this.shown = (this.shown + 1) % this.count;
  };
}
