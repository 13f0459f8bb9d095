import { levelToMove, stateOf, type Match } from '../../core/match';
import { attempt, Refusal } from '../../core/refusal';
import type { GameTypes } from '../../core/rules';
import { update, type Action } from '../../core/session';
import type { Slot } from '../../saves/slot';
import { playText as text } from '../../text/play';
import { savesText } from '../../text/saves';
import { join } from '../../text/text';
import type { Context } from '../context';
import { advise, chooseMove, type Thinker } from '../cpu/thinker';
import { requireReplaceable, writeGame, type OpenedGame } from '../game-files';
import type { Output } from './output';

export interface LineInput {
  readonly lines: AsyncIterable<string>;
  /** A person gets a prompt and autosaves; a script leaves nothing on disk unless it asks. */
  readonly isTerminal: boolean;
}

const inEnglish = (line: string): string =>
  line.replace(/^\S+/, (word) => text.italianCommands.get(word.toLowerCase()) ?? word);

/** A game played by typed lines. */
export class LineMode<G extends GameTypes> {
  private match: Match<G>;
  private readonly slot: Slot;

  constructor(
    private readonly context: Context<G>,
    private readonly input: LineInput,
    private readonly output: Output<G>,
    private readonly thinker: Thinker,
    { match, origin }: OpenedGame<G>,
  ) {
    this.match = match;
    this.slot = context.library.slot(origin);
  }

  async run(): Promise<void> {
    const lines = this.input.lines[Symbol.asyncIterator]();
    const prompts = this.input.isTerminal && !this.output.json;
    if (prompts) await this.help();
    await this.output.state(this.match);
    for (;;) {
      await this.letCpusMove();
      if (prompts) await this.output.write('> ');
      const { done, value } = await lines.next();
      const line = done ? 'quit' : inEnglish(value.trim());
      if (line.toLowerCase() === 'quit') return;
      try {
        await this.obey(line);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        await this.output.refusal(error.text);
      }
    }
  }

  private async letCpusMove(): Promise<void> {
    for (let level; (level = levelToMove(this.match));) {
      await this.act({ type: 'move', move: await chooseMove(this.thinker, this.match, level) });
    }
  }

  private async obey(line: string): Promise<void> {
    const word = line.toLowerCase();
    if (word === 'undo' || word === 'redo') await this.act({ type: word });
    else if (word === 'hint') await this.hint();
    else if (word === 'help' || word === '?') await this.help();
    else if (/^save(\s|$)/.test(word)) await this.save(line.slice('save'.length).trim());
    else if (/^\p{L}{2,}$/u.test(line)) throw new Refusal(text.unknownWord(line));
    else if (line !== '') await this.move(line);
  }

  private move(line: string): Promise<void> {
    const { game } = this.context;
    const insists = game.fatalWarning !== undefined && line.endsWith('!');
    const move = game.parseMove(insists ? line.slice(0, -1).trim() : line);
    const warning = insists ? null : game.fatalWarning?.(stateOf(this.match), move);
    if (warning) throw new Refusal(text.insist(warning));
    return this.act({ type: 'move', move });
  }

  private act(action: Action<G>): Promise<void> {
    this.match = update(this.match, action);
    const saved = this.input.isTerminal && attempt(() => this.slot.save(this.match, { byHand: false }));
    if (saved instanceof Refusal) this.output.notice(savesText.notSaved(saved.text));
    return this.output.state(this.match);
  }

  private async hint(): Promise<void> {
    const assisted = update(this.match, { type: 'hint' });
    const hint = this.context.game.formatMove((await advise(this.thinker, assisted)).move);
    this.match = assisted;
    await this.output.report({ hint }, text.hint(hint));
  }

  private async help(): Promise<void> {
    const lines = [this.context.game.moveSyntax, text.lineHelp];
    if (this.output.json) this.output.notice(join(lines, ' '));
    else await this.output.lines(lines);
  }

  private save(typed: string): Promise<void> {
    const file = typed.replace(/^(["'])(.*)\1$/, '$2');
    if (file) {
      requireReplaceable(this.context, file);
      writeGame(this.context, this.match, file);
    }
    const saved = file || this.slot.save(this.match, { byHand: true });
    return this.output.report({ saved }, savesText.saved(saved));
  }
}
