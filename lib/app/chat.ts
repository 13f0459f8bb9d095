import { localize, t, type Locale, type Text } from '../basics';
import type { GameTypes } from '../game';
import type { ChatLine } from '../runner';
import { textWidth, wrap } from '../terminal';
import type { RunningGame } from './running-game';

/** A line of chat as one person is shown it. */
export interface SpokenLine {
  readonly name: string;
  readonly words: string;
  readonly isOwn?: boolean;
  readonly isOrganiser?: boolean;
}

export interface NumberedLine extends SpokenLine {
  readonly number: number;
}

export const chatText = {
  says: (speaker: string): Text => t(`${speaker} says:`, `${speaker} dice:`),
  empty: t('Nothing has been said', 'Nessuno ha scritto niente'),
  muted: t('The chat is muted: type unmute to hear it', 'Chat silenziata: scrivi riattiva per sentirla'),
  unmuted: t('The chat is on', 'Chat attiva'),
};

/** No member's name can hold this sign. */
const ORGANISER_MARK = '@';

/** The whole name, since a part of it could be someone else's. */
export const speakerOf = ({ name, isOrganiser }: SpokenLine): string =>
  isOrganiser ? ORGANISER_MARK + name : name;

export const spokenIn = <G extends GameTypes>(
  { handle, link }: RunningGame<G>,
  { number, by, words }: ChatLine,
): NumberedLine => ({
  number,
  name: handle.match.players[by].name,
  words,
  isOwn: by === handle.ownSeat,
  isOrganiser: link?.isOrganiser(by),
});

/** The width that is assumed when a terminal gives none: that of a braille display. */
const NARROW = 40;
const NARROWEST = 20;
const INDENT = '  ';
/** Double quotes, and whatever looks like them. */
const QUOTES = /["“”„‟″‶＂〃〝〞〟˝ʺˮ״❝❞]|['`´‘’′ʹʼ]{2,}/gu;

/**
 * A line of chat as rows of text that cannot pass for anything else. The words of every row stand in quotes, which they
 * cannot contain. So where a narrower terminal breaks a row again, the second half still ends in a stray quote.
 */
export function quotedRows(line: SpokenLine, locale: Locale, columns?: number): string[] {
  // Some terminals start a new row as soon as the last column is filled.
  const width = Math.max(NARROWEST, columns || NARROW) - 1;
  const [speaker, words] = [chatText.says(speakerOf(line)), line.words].map((part) =>
    localize(part, locale).replace(QUOTES, "'"),
  );
  const whole = `${speaker} "${words}"`;
  if (textWidth(whole) <= width) return [whole];
  return [speaker, ...wrap(words, width - `${INDENT}""`.length).map((row) => `${INDENT}"${row}"`)];
}
