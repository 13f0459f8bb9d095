import type { Writable } from 'node:stream';
import { stateOf, writtenMoves, type Match } from '../../core/match';
import type { GameTypes } from '../../core/rules';
import { playerNumber } from '../../core/seat';
import { localize } from '../../text/locale';
import { sessionText } from '../../text/session';
import { say, type Wording } from '../../text/text';
import { shortName } from '../../ui/names';
import type { Context } from '../context';

export interface Streams {
  readonly stdout: Writable;
  readonly stderr: Writable;
}

/** JSON leaves these unescaped, yet a terminal may obey them. */
const RAW_CONTROLS = /[\x7f-\x9f\u2028\u2029]/g;

const toJsonLine = (value: object): string =>
  JSON.stringify(value).replace(
    RAW_CONTROLS,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** All that is printed outside the full screen, as text or as JSON lines. */
export class Output<G extends GameTypes> {
  constructor(
    private readonly context: Context<G>,
    private readonly streams: Streams,
    readonly json: boolean,
  ) {}

  /** Waiting for each write lets a closed pipe be noticed before more work is done. */
  write(text: string): Promise<void> {
    return new Promise((resolve) => this.streams.stdout.write(text, () => resolve()));
  }

  lines(lines: readonly Wording[]): Promise<void> {
    return this.write(lines.map((line) => `${localize(line, this.context.locale)}\n`).join(''));
  }

  object(value: object): Promise<void> {
    return this.write(`${toJsonLine(value)}\n`);
  }

  /** `value` for a script, `line` for a person. */
  report(value: object, line: Wording): Promise<void> {
    return this.json ? this.object(value) : this.lines([line]);
  }

  refusal(reason: Wording): Promise<void> {
    return this.report({ error: say(reason, this.context.locale.language) }, reason);
  }

  notice(notice: Wording | undefined): void {
    if (notice)
      this.streams.stderr.write(`${this.context.game.id}: ${localize(notice, this.context.locale)}\n`);
  }

  state(match: Match<G>): Promise<void> {
    const { game } = this.context;
    const { turn, winner } = stateOf(match);
    if (this.json) {
      const progress = { turn: playerNumber(turn), over: turn === null, winner: playerNumber(winner) };
      return this.object({ ...game.toJson(match), moves: writtenMoves(match), ...progress });
    }
    const next = turn === null ? null : sessionText.toMove(shortName(match.players[turn]));
    return this.lines(
      [...game.toLines(match), game.narrate(match), next, ''].filter((line) => line !== null),
    );
  }
}
