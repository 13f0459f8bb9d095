import type { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { stateOf } from '../game/match';
import { Refusal } from '../basics/refusal';
import type { GameTypes } from '../game/rules';
import type { Scorekeeper } from '../study/puzzles/scorekeeper';
import type { Context } from '../app/context';
import { requireReplaceable, writeGame } from '../app/game-files';
import type { Sitting } from '../app/sitting';
import { think } from '../runner/thinker';
import { holdEndingSignals } from '../terminal/device/signals';
import { learnText } from '../study/text';
import { lineText as text } from './text';
import { playText } from '../play/text';
import { excerpt } from '../basics/printable';
import { savesText } from '../storage/text';
import { join } from '../basics/text';
import type { Invocation } from '../app/command';
import { readLines } from './line-reader';
import { Narrator } from './narrator';
import type { Output } from '../app/output';

const ACTIONS = ['undo', 'redo', 'resign', 'rematch', 'yes', 'no'] as const;

/** Plays a game by typed lines, until `quit` or the end of input. A puzzle comes with its scorekeeper. */
export async function playLines<G extends GameTypes>(
  { context, output }: Pick<Invocation<G>, 'context' | 'output'>,
  sitting: Sitting<G>,
  scorekeeper?: Scorekeeper<G>,
  input: Readable & { isTTY?: boolean } = process.stdin,
  lines = readLines(input),
): Promise<number> {
  holdEndingSignals();
  const narrator = new Narrator(output, sitting);
  const mode = new LineMode(context, output, sitting, scorekeeper);
  if (input.isTTY && !output.json) await mode.help();
  narrator.open();
  await Promise.race([mode.run(lines, input.isTTY), narrator.dismissal]);
  await sitting.runner.link?.close();
  await output.flush();
  return 0;
}

class LineMode<G extends GameTypes> {
  constructor(
    private readonly context: Context<G>,
    private readonly output: Output<G>,
    private readonly sitting: Sitting<G>,
    private readonly scorekeeper?: Scorekeeper<G>,
  ) {}

  async run(lines: ReturnType<typeof readLines>, isTerminal?: boolean): Promise<void> {
    const { output } = this;
    const { runner } = this.sitting;
    for (;;) {
      await runner.playOn();
      await runner.link?.settled();
      await output.write(isTerminal && !output.json && !runner.link ? '> ' : '');
      // A signal is heard only when the event loop turns, which lines that are already read do not make it do.
      await nextTurn();
      const { done, value } = await lines.next();
      try {
        if (value instanceof Refusal) throw value;
        const [, typed, rest] = /^(\S*)\s*([^]*)$/.exec(done ? 'quit' : value.trim()) ?? [];
        const word = text.italianCommands.get(typed.toLowerCase()) ?? typed.toLowerCase();
        if (word === 'quit' && !rest) return;
        await this.obey(word, rest, value.trim());
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        await output.refusal(error.text);
      }
    }
  }

  async help(): Promise<void> {
    const words = this.scorekeeper
      ? text.puzzleWords
      : this.sitting.runner.link
        ? text.onlineWords
        : text.words;
    const lines = [this.context.game.moveSyntax, words];
    if (this.output.json) this.output.notice(join(lines, ' '));
    else await this.output.lines(lines);
  }

  private async obey(word: string, rest: string, line: string): Promise<void> {
    const { runner } = this.sitting;
    const bare = rest ? undefined : word;
    const type = ACTIONS.find((action) => action === bare);
    if (type) runner.act({ type });
    else if (bare === 'hint') await this.hint();
    else if (bare === 'help' || bare === '?') await this.help();
    else if (bare === 'solution' && this.scorekeeper) await this.solution(this.scorekeeper);
    else if (word === 'save') await this.save(rest);
    else if (word === 'say' && runner.link) runner.link.say(rest);
    else if (/^\p{L}{2,}$/u.test(line)) throw new Refusal(text.unknownWord(excerpt(line)));
    else if (line !== '') this.move(line);
  }

  private move(line: string): void {
    const { game } = this.context;
    const { runner } = this.sitting;
    const insists = game.fatalWarning !== undefined && line.endsWith('!');
    const move = game.parseMove(insists ? line.slice(0, -1).trim() : line);
    const state = stateOf(runner.match);
    const warning = !insists && state.turn === runner.ownSeat && game.fatalWarning?.(state, move);
    if (warning) throw new Refusal(text.insist(warning));
    runner.act({ type: 'move', move });
  }

  private async hint(): Promise<void> {
    const { game, thinker } = this.context;
    const { runner } = this.sitting;
    runner.act({ type: 'hint' });
    const { match } = runner;
    const move = this.scorekeeper
      ? await this.scorekeeper.nextMove()
      : (await think(thinker, match, 'advise', stateOf(match))).move;
    const hint = game.formatMove(move);
    await this.output.report({ hint }, playText.hint(hint));
  }

  private async solution(scorekeeper: Scorekeeper<G>): Promise<void> {
    const solution = (await scorekeeper.reveal()).map(this.context.game.formatMove);
    await this.output.report({ solution }, learnText.solution(solution.join('; ')));
  }

  private save(typed: string): Promise<void> {
    const { runner, autosave } = this.sitting;
    const file = typed.replace(/^(["'])(.*)\1$/, '$2');
    if (file) {
      requireReplaceable(this.context, file);
      this.output.notice(writeGame(this.context, runner.match, file));
    }
    const saved = file || autosave.saveByHand();
    return this.output.report({ saved }, savesText.saved(saved));
  }
}
