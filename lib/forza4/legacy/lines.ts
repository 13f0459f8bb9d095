import { Refusal, type Text } from '../../basics';
import { HEADINGS } from './layout';
import { legacyText as text, type LegacyPart } from './text';

export interface SourceLine {
  /** As an editor counts it, from 1. */
  readonly number: number;
  readonly content: string;
}

type Heading = keyof typeof HEADINGS;

const LONGEST_QUOTE = 40;

export const faultAt = ({ number }: SourceLine, cause: Text): Refusal =>
  new Refusal(text.atLine(number, cause));

export const unexpected = (line: SourceLine, wanted: string): Refusal =>
  faultAt(line, text.expected(wanted, line.content.slice(0, LONGEST_QUOTE)));

/** Without the spaces, invisible characters and letter case that editors and web pages change. */
export const squeeze = (content: string): string => content.replace(/[\s\p{C}]/gu, '').toLowerCase();

export const isHeading = (line: SourceLine | undefined, heading: Heading): boolean =>
  line !== undefined && squeeze(line.content).replace(/:$/, '') === squeeze(HEADINGS[heading]).slice(0, -1);

/** The lines of a save that are not blank, read one after another. */
export class Lines {
  private readonly lines: readonly SourceLine[];
  private position: number;

  constructor(source: string) {
    this.lines = source
      .split('\n')
      .map((content, index) => ({ number: index + 1, content: content.trim() }))
      .filter(({ content }) => squeeze(content) !== '');
    // Whatever stands above the first heading is a title.
    this.position = Math.max(
      0,
      this.lines.findIndex((line) => isHeading(line, 'player1')),
    );
  }

  hasHeading(): boolean {
    return this.lines.some((line) => isHeading(line, 'player1') || isHeading(line, 'grid'));
  }

  peek(ahead = 0): SourceLine | undefined {
    return this.lines[this.position + ahead];
  }

  take(part: LegacyPart): SourceLine {
    const line = this.peek();
    if (!line) throw faultAt(this.lines[this.lines.length - 1], text.endsBefore(part));
    this.position++;
    return line;
  }

  takeHeading(heading: Heading): void {
    const line = this.take(heading);
    if (!isHeading(line, heading)) throw unexpected(line, `"${HEADINGS[heading]}"`);
  }
}
