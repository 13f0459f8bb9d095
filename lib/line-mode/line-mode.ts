import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  continues,
  gameReplacedBy,
  hintedMove,
  leaveGame,
  noticeIfLoss,
  reasonFor,
  rematchAction,
  spokenIn,
  writeGame,
} from '../app';
import type { Context, Invocation, Output, RunningGame } from '../app';
import { excerpt, insist, join, orRefusal, present, Refusal, withCode, type Text } from '../basics';
import { isOver, numberOf, sessionText, stateOf, type GameTypes, type Match, type Session } from '../game';
import { aboutFile, readBytes, savesText } from '../storage';
import { repeatChat, type RepeatedLine } from './chat';
import { Narrator, type PostscriptOf } from './narrator';
import { lineText as text } from './text';

/** Runs `action`, and gives `code` to a refusal that has none. */
async function refusingAs<T>(code: string, action: () => T | Promise<T>): Promise<T> {
  try {
    return await action();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(withCode(error.text, code)) : error;
  }
}

/** `save [FILE]`, and with `force` `save! FILE`, for one running game. */
function saveCommand<G extends GameTypes>(
  context: Context<G>,
  output: Output<G>,
  { handle, autosave, source }: RunningGame<G>,
): (typed: string, force: boolean) => Promise<void> {
  /** The files that a game was opened from or saved to: which game that was, and what the file then held. */
  const known = new Map(source && [[source.file, { id: handle.match.id, bytes: source.bytes }]]);

  async function saveTo(file: string, force: boolean): Promise<string> {
    insist(context.ownsMachine, savesText.noFiles);
    const match = handle.matchNow;
    const replaced = gameReplacedBy(context, file);
    const last = known.get(context.resolve(file));
    const isOwn = last?.id === match.id && replaced?.source?.bytes.equals(last.bytes);
    insist(
      !replaced || force || isOwn || continues(match, replaced.match),
      withCode(savesText.inFile(file, savesText.holdsOtherGame), 'needs-force'),
    );
    output.notice(await writeGame(context, match, file));
    known.set(context.resolve(file), {
      id: match.id,
      bytes: aboutFile(file, () => readBytes(context.resolve(file))),
    });
    return file;
  }

  function saveByHand(): Promise<string> {
    insist(
      autosave,
      handle.match.goal ? sessionText.puzzleNotSaved : withCode(savesText.noOwnFile, 'not-allowed'),
    );
    return handle.withMatch((match) => autosave.saveByHand(match));
  }

  return async (typed, force) => {
    const file = typed.replace(/^(["'])(.*)\1$/, '$2');
    const saved = await refusingAs('not-saved', () => (file ? saveTo(file, force) : saveByHand()));
    await output.report({ saved }, savesText.saved(saved));
  };
}

const ACTIONS = ['redo', 'resign', 'draw', 'yes', 'no'] as const;

/** The player asked to quit or the input ended; or only this game is done with. */
export type LinesEnd = 'quit' | 'done';

/** What a puzzle, a lesson or the club adds to the lines of a game. */
export interface LineExtras<G extends GameTypes> {
  /** Lists the commands, for `help`. */
  readonly words?: Text;
  /** Commands that stand alone on their line. They outrank the usual ones, and may resolve to `done`. */
  readonly commands?: Readonly<Record<string, () => Promise<LinesEnd | undefined> | Promise<void>>>;
  readonly postscript?: PostscriptOf<G>;
  /** Asked whenever a line could be read. */
  isDone?(session: Session<G>): boolean;

  /** Why a word that is a command elsewhere cannot be used here. */
  refusalOf?(word: string): Text | false;
  /** Set for someone who has had the help unasked already. */
  readonly knowsHelp?: boolean;
  /** Set for a game that no file could bring back. */
  readonly cannotBeSaved?: boolean;
  /** Ends the wait for a line, and with it this game's lines. */
  readonly interruption?: Promise<void>;
  /** What to say once, after the state in which a game has ended. */
  atEnd?(match: Match<G>): Text | undefined;
}

/** A line's first word, in English and lower case, and the rest of it. */
export function splitLine(line: string): [word: string, rest: string] {
  const [, typed, mark, rest] = /^(\S*?)(!?)(?:\s+|$)([^]*)$/.exec(line.trim()) ?? [];
  return [(text.italianCommands.get(typed.toLowerCase()) ?? typed.toLowerCase()) + mark, rest];
}

/** Plays a game by typed lines, and then leaves it. Rejects with a `Refusal` if its link is ended for good. */
export async function playLines<G extends GameTypes>(
  { context, output, input }: Pick<Invocation<G>, 'context' | 'output' | 'input'>,
  running: RunningGame<G>,
  extras: LineExtras<G> = {},
): Promise<LinesEnd> {
  const { handle, link } = running;
  const { game } = context;
  const save = extras.cannotBeSaved
    ? () => Promise.reject(new Refusal(sessionText.notHere))
    : saveCommand(context, output, running);
  const narrator = new Narrator(output, running, extras.postscript);

  function help(): Promise<void> | void {
    const lines = [
      game.moveSyntax,
      extras.words ?? (link ? text.onlineWords : text.words),
      link ? text.onlineQuestions : text.questions,
    ];
    return output.json ? output.notice(join(lines, ' ')) : output.lines(lines);
  }

  async function takeHelp(type: 'undo' | 'hint'): Promise<void> {
    handle.check({ type });
    await noticeIfLoss({ context, output }, handle.match, 'help');
    handle.act({ type });
  }

  async function hint(explains: boolean): Promise<void> {
    handle.check({ type: 'hint' });
    if (handle.needsCpu) return;
    const { match } = handle;
    const { move } = await hintedMove(context, match);
    const why = explains ? await reasonFor(context, match, move) : undefined;
    // The hint is found before it is counted, so that one that is refused costs nothing.
    await takeHelp('hint');
    await handle.settled();
    await output.hint(move, why?.sentence);
  }

  function playMove(line: string): void {
    insist(!/^\p{L}{2,}(\s|$)/u.test(line), text.unknownWord(excerpt(line)));
    const insists = game.fatalWarning !== undefined && line.endsWith('!');
    const parsed = game.parseMove(insists ? line.slice(0, -1).trim() : line);
    const state = stateOf(handle.match);
    const warning = !insists && state.turn === handle.ownSeat && game.fatalWarning?.(state, parsed);
    if (warning) throw new Refusal(text.insist(warning));
    handle.act({ type: 'move', move: parsed });
  }

  const online = {
    who: () => narrator.whoIsHere(),
    mute: () => output.mute(true),
    unmute: () => output.mute(false),
  };
  const alone = new Map<string, () => unknown>([
    ...ACTIONS.map((type) => [type, () => handle.act({ type })] as const),
    ['undo', () => takeHelp('undo')],
    ['rematch', () => handle.act(rematchAction(context, handle.match))],
    ['hint', () => hint(false)],
    ['why', () => hint(true)],
    ['board', () => narrator.state()],
    ['columns', () => narrator.columns()],
    ['last', () => narrator.lastMove()],
    ['clock', () => narrator.clocks()],
    ...Object.entries(link ? online : {}),
    ['help', help],
    ['?', help],
    ['', () => undefined],
    ['quit', () => 'quit'],
    ...Object.entries(extras.commands ?? {}),
  ]);
  const withText = new Map<string, (rest: string) => unknown>([
    ['save', (file) => save(file, false)],
    ['save!', (file) => save(file, true)],
  ]);
  if (link) {
    const lines = (): RepeatedLine[] =>
      link.chat.map((line) => ({ ...spokenIn(running, line), by: numberOf(line.by) }));
    withText
      .set('say', (words) => link.say(words))
      .set('chat', (count) => repeatChat(output, lines(), count));
  }

  async function obeyNextLine(): Promise<unknown> {
    const line = (await input.take()) ?? 'quit';
    const [word, rest] = splitLine(line);
    const command = (!rest && alone.get(word)) || withText.get(word);
    // Bytes that are not UTF-8 have become this character, and would garble a file's name or a line of chat.
    insist(!rest.includes('\ufffd'), text.notUtf8);
    const refusal = !command && extras.refusalOf?.(word);
    if (refusal) throw new Refusal(refusal);
    return command ? command(rest) : refusingAs('illegal-move', () => playMove(line.trim()));
  }

  /** At home a CPU that fails ends the command. A club's may only be denied for a while, so each further line asks it again. */
  async function playOn(): Promise<void> {
    const failure = await orRefusal(handle.playOn());
    if (!failure) return;
    if (context.ownsMachine) throw failure;
    await output.refusal(failure.text);
    if (!output.json) await output.lines([text.cpuWaits]);
  }

  try {
    if (input.isTerminal && !output.json && !extras.knowsHelp) await help();
    narrator.start();
    let wasOver = isOver(handle.match);
    for (;;) {
      await playOn();
      if (isOver(handle.match) && !wasOver) await output.remark(extras.atEnd?.(handle.match));
      wasOver = isOver(handle.match);
      if (extras.isDone?.(handle.session)) return 'done';
      await output.write(input.isTerminal && !output.json && !link ? '> ' : '');
      // Signals and other connections are heard only when the event loop turns, which lines already read do not make it do.
      await nextTurn();
      const ends = present(link && narrator.dismissal, extras.interruption);
      if (!(await Promise.race([input.wait(), ...ends]))) return 'done';
      const result = await orRefusal(obeyNextLine());
      if (result === 'quit') await noticeIfLoss({ context, output }, handle.match, 'unfinished');
      if (result === 'quit' || result === 'done') return result;
      if (result instanceof Refusal) await output.refusal(result.text);
    }
  } finally {
    await leaveGame(running);
    narrator.stop();
    await output.flush();
  }
}
