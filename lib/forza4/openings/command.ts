import { termOptions, type Command, type Invocation, type Postscript } from '../../app';
import { join, present, say, sentences, t } from '../../basics';
import { playLines, type LinesEnd } from '../../line-mode/line-mode';
import { puzzleText } from '../../study';
import { forza4 } from '../game';
import { formatMove } from '../rules';
import type { Forza4 } from '../types';
import { Drill } from './drill';
import type { Round } from './round';
import { DrillScene, requestFrom, SIDES } from './scene';
import { drillText } from './text';
import { wordsOf } from './words';

const text = {
  command: t('Practise openings', 'Allenati nelle aperture'),
  side: t('Your side; by default both', 'Il tuo colore; predefinito: entrambi'),
  words: t(
    'Other commands: undo, hint, why, next, help, quit.',
    'Altri comandi: annulla, consiglio, perché, avanti, aiuto, esci.',
  ),
};

function postscriptOf({ context }: Invocation<Forza4>, round: Round): Postscript {
  const { number, origin, side, status, history, answers } = round;
  const [turn] = history;
  const { verdict, details, task } = wordsOf(context, round);
  const words = sentences(verdict, ...(status === 'done' ? [task, ...details] : [...details, task]));
  const drill = {
    round: number,
    side,
    source: origin.source,
    status,
    result: turn.prospect.result,
    right: turn.isShown ? turn.right.map(formatMove) : null,
    asked: answers.length,
    found: answers.filter(({ isRight }) => isRight).length,
    text: say(words, context.locale.language),
  };
  const isStart = history.length === 1 && !turn.answer;
  const heading = join([drillText.round(number), forza4.describeSetup(turn.state)], ', ');
  return {
    keys: { drill },
    lines: present(
      isStart && sentences(heading, drillText.youAre(side)),
      // The same is said again with the opponent's reply.
      !round.handle.needsCpu && words,
      status === 'failed' && puzzleText.typeUndo,
    ),
  };
}

function playRound(invocation: Invocation<Forza4>, round: Round): Promise<LinesEnd> {
  const next = async (): Promise<LinesEnd> => 'done';
  async function hint(explains: boolean): Promise<void> {
    const { context, output } = invocation;
    const turn = round.hint();
    if (explains && round.needsReason) await round.findReason();
    const why = explains ? round.reason?.sentence : undefined;
    const keys = { hint: formatMove(turn.best), why: why && say(why, context.locale.language) };
    await output.report(keys, sentences(why, drillText.rightMoves(turn.right)));
  }
  return playLines(
    invocation,
    { handle: round.handle },
    {
      words: text.words,
      commands: { next, avanti: next, hint: () => hint(false), why: () => hint(true) },
      postscript: () => postscriptOf(invocation, round),
      isDone: () => round.status === 'done',
      knowsHelp: round.number > 1,
      cannotBeSaved: true,
    },
  );
}

export const drillCommand: Command<Forza4> = {
  name: 'drill',
  operands: {},
  description: text.command,
  options: {
    side: { description: text.side, takes: { choices: Object.keys(SIDES) } },
    ...forza4.options,
    ...termOptions('seed'),
  },

  async run(invocation) {
    const { context, args, fullScreen } = invocation;
    if (fullScreen) return fullScreen((app) => app.push(new DrillScene(app, args)));
    const drill = new Drill(context, requestFrom(context, args), { waitsForReason: true });
    while ((await playRound(invocation, await drill.nextRound())) !== 'quit');
    return 0;
  },
};
