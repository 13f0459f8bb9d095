import type { Writable } from 'node:stream';
import { join, localize, present, say, sentences, type Text, type Wording } from '../basics';
import {
  endOf,
  formatTimeLeft,
  isCpu,
  playerNumber,
  sessionText,
  shortName,
  stateOf,
  storyOf,
  tallyOf,
  writtenMoves,
} from '../game';
import type { Game, GameTypes, Match } from '../game';
import { endKeys } from '../saves';
import { chatText, quotedRows, type SpokenLine } from './chat';
import type { Context } from './context';

export interface Streams {
  /** `columns` is the terminal's width, where that is known. */
  readonly stdout: Writable & { readonly columns?: number };
  readonly stderr: Writable;
}

/** What a puzzle or an online game adds to a state. */
export interface Postscript {
  readonly keys?: object;
  readonly lines?: readonly Wording[];
  /** In text, whose turn it is comes `first`, with the news. With `only`, there is no grid after it. */
  readonly news?: 'first' | 'only';
}

/** Bytes that may wait for a slow reader. */
const BACKLOG = 256 * 1024;

/** JSON leaves these unescaped, yet a terminal may obey them. */
const RAW_CONTROLS = /[\x7f-\x9f\u2028\u2029]/g;

const toJsonLine = (value: object): string =>
  JSON.stringify(value).replace(
    RAW_CONTROLS,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** Each player's name and time, in a game that has a clock. */
export function describeClocks<G extends GameTypes>({ clock, players }: Match<G>): Text | undefined {
  const times = clock?.left.flatMap((left, seat) =>
    isCpu(players[seat]) ? [] : join([shortName(players[seat]), formatTimeLeft(left)], ' '),
  );
  return times && join(times, ', ');
}

/** All that is printed outside the full screen, as text or as JSON lines. */
export class Output<G extends GameTypes> {
  constructor(
    private readonly context: Context<G>,
    private readonly streams: Streams,
    readonly json: boolean,
    /** All the outputs to one person share this object. */
    readonly chat = { isMuted: false },
  ) {}

  get game(): Game<G> {
    return this.context.game;
  }

  get isBehind(): boolean {
    return this.streams.stdout.writableLength + this.streams.stderr.writableLength > BACKLOG;
  }

  /** Waiting for each write lets a closed pipe be noticed before more work is done. */
  write(text: string): Promise<void> {
    return new Promise((resolve) => this.streams.stdout.write(text, () => resolve()));
  }

  flush(): Promise<void> {
    return this.write('');
  }

  lines(lines: readonly Wording[]): Promise<void> {
    return this.write(lines.map((line) => `${localize(line, this.context.locale)}\n`).join(''));
  }

  object(value: object): Promise<void> {
    return this.write(`${toJsonLine(value)}\n`);
  }

  objects(values: readonly object[]): Promise<void> {
    return this.write(values.map((value) => `${toJsonLine(value)}\n`).join(''));
  }

  /** `value` for a script, `line` for a person. */
  report(value: object, line: Wording): Promise<void> {
    return this.json ? this.object(value) : this.lines([line]);
  }

  refusal(reason: Wording): Promise<void> {
    const { code = 'invalid', retryMs }: Partial<Text> = typeof reason === 'string' ? {} : reason;
    return this.report({ error: say(reason, this.context.locale.language), code, retryMs }, reason);
  }

  /** A line of chat, unless it is muted. `by` names its speaker to a script. */
  async said(line: SpokenLine, by: number | string = line.name): Promise<void> {
    if (this.chat.isMuted && !line.isOwn) return;
    if (this.json) await this.object({ said: line.words, by });
    else await this.lines(quotedRows(line, this.context.locale, this.streams.stdout.columns));
  }

  /** Stops the chat of others from being printed, or lets it be again. */
  mute(isMuted: boolean): Promise<void> {
    this.chat.isMuted = isMuted;
    return this.report({ muted: isMuted }, isMuted ? chatText.muted : chatText.unmuted);
  }

  hint(move: G['move'], why?: Wording): Promise<void> {
    const hint = this.game.formatMove(move);
    const keys = { hint, why: why && say(why, this.context.locale.language) };
    return this.report(keys, sentences(sessionText.hint(hint), why));
  }

  /** A line for people, which a script gets as a notice. */
  async remark(remark: Wording | undefined): Promise<void> {
    if (this.json) this.notice(remark);
    else if (remark) await this.lines([remark]);
  }

  notice(notice: Wording | undefined): void {
    if (notice)
      this.streams.stderr.write(`${this.context.game.id}: ${localize(notice, this.context.locale)}\n`);
  }

  /** In text, what happened comes before the grid, so that a screen reader says it first. */
  state(match: Match<G>, postscript?: Postscript): Promise<void> {
    const { game } = this;
    const { turn, winner } = stateOf(match);
    if (this.json) {
      const progress = { turn: playerNumber(turn), over: turn === null, winner: playerNumber(winner) };
      const series = match.series && tallyOf(match);
      return this.object({
        ...game.toJson(match),
        moves: writtenMoves(match),
        ...progress,
        ...endKeys(endOf(match)),
        clock: match.clock?.left,
        series,
        ...postscript?.keys,
      });
    }
    const next = turn !== null && sessionText.toMove(shortName(match.players[turn]));
    const { news, lines = [] } = postscript ?? {};
    const story = storyOf(game, match);
    const before = present<Wording>(news && next ? sentences(story, next) : story, ...lines);
    if (news === 'only') return this.lines(before);
    return this.lines([
      ...before,
      ...game.toLines(match),
      ...present(describeClocks(match), !news && next),
      '',
    ]);
  }
}
