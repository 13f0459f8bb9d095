import { clamp } from '../../basics';
import { wheelSteps } from '../drawing/input';
import type { Content, Window } from '../drawing/window';
import type { Input, KeyHint } from './keymap';
import { keysText } from './text';
import type { Look } from './theme';

/** A box of lines that may not all fit. The arrows and the wheel scroll it. */
export class Scroller {
  private first = 0;
  private hidden = 0;

  hints(): KeyHint[] {
    return this.hidden > 0 ? [['↑↓', keysText.scroll]] : [];
  }

  press({ command }: Input): boolean {
    const rows = Number(command === 'down') - Number(command === 'up');
    this.scroll(rows);
    return rows !== 0 && this.hidden > 0;
  }

  draw(window: Window, lines: readonly Content[], look: Look): void {
    const inside = window.box('', look.muted).onMouse((action) => this.scroll(wheelSteps(action)));
    this.hidden = Math.max(0, lines.length - inside.height);
    this.scroll(0);
    lines.slice(this.first, this.first + inside.height).forEach((line, y) => inside.write(0, y, line));
    if (this.first < this.hidden) window.write(window.width - 4, window.height - 1, '▼', look.accent);
  }

  private scroll(rows: number): void {
    this.first = clamp(this.first + rows, 0, this.hidden);
  }
}
