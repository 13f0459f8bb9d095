import { Choices, clockField, newMatch, nobodyYet, seriesField, withChoices, type App } from '../app';
import type { Wording } from '../basics';
import { HUMAN, type Arguments, type GameTypes, type Player } from '../game';
import { markMatched } from '../study/record/opponent';
import { boardScene } from '../study/review/review';
import { textField, type FormField } from '../terminal';
import { CpuChoice } from './cpu-choice';
import { menusText as text } from './text';

/** Who sits in each seat of each form: a person, or a CPU whose level is asked for. */
const SEATS = {
  solo: [HUMAN],
  people: [HUMAN, HUMAN],
  cpu: [HUMAN, 'cpu'],
  watch: ['cpu', 'cpu'],
} as const;

/** Asks for the details of a game, and starts it. */
export function openNewGame<G extends GameTypes>(
  app: App<G>,
  title: Wording,
  form: keyof typeof SEATS,
): void {
  const { context } = app;
  const seats: readonly string[] = SEATS[form];
  const humans = seats.filter((kind) => kind === HUMAN).length;
  const choices = new Choices(app, form);
  const cpus = form === 'cpu' || form === 'watch' ? new CpuChoice(app, choices) : undefined;

  /** A name that is not typed is that of the settings, or else the one used last. */
  const withNames = (args: Arguments): Arguments => {
    const name = (seat: number): string =>
      args[`name${seat + 1}`] ||
      (context.settings.current.names[seat] ? '' : (choices.remembered[`name${seat + 1}`] ?? ''));
    return { ...args, ...(form === 'people' && { p2: HUMAN }), name1: name(0), name2: name(1) };
  };
  const players = (): Player[] => withChoices(context, withNames(choices.args), nobodyYet(seats.length));

  const nameField = (seat: number): FormField =>
    textField(
      humans > 1 ? text.nameOf(seat + 1) : text.name,
      choices.value(`name${seat + 1}`),
      () => players()[seat].name,
    );
  const starter = (first: string): Wording => (first ? players()[Number(first) - 1].name : text.atRandom);
  const isContest = seats.length > 1 && humans > 0;

  const fields = [
    ...((humans > 0 ? cpus?.opponentFields() : cpus?.watchedFields()) ?? []),
    ...seats.flatMap((kind, seat) => (kind === HUMAN ? nameField(seat) : [])),
    ...(isContest ? [choices.field('first', text.whoStarts, ['', '1', '2'], starter)] : []),
    ...choices.setupFields(),
    ...(humans > 0
      ? [
          choices.field('fair', text.assistance, ['', 'true'], (fair) =>
            fair ? text.fairGame : text.allowed,
          ),
        ]
      : []),
    ...(humans === 2 ? [clockField(choices)] : []),
    ...(isContest ? [seriesField(choices)] : []),
  ];
  const start = (args: Arguments): void =>
    app.routes.play(app, { match: markMatched(newMatch(context, args), choices.args) });
  choices.open(title, fields, (args) => (cpus ? cpus.settle(args, start) : start(args)), withNames);
}

export function openEmptyBoard<G extends GameTypes>(app: App<G>): void {
  const choices = new Choices(app, 'board');
  const seats = app.game.solo
    ? [choices.field('p2', text.players, ['', HUMAN], (second) => (second ? '2' : '1'))]
    : [];
  choices.open(text.board, [...seats, ...choices.setupFields()], (args) =>
    app.replace(boardScene(app, newMatch(app.context, { ...args, first: '1', seed: '0' }))),
  );
}
