import {
  Choices,
  clockField,
  fairField,
  newMatch,
  nobodyYet,
  parseSeats,
  seriesField,
  starterField,
  withChoices,
} from '../app';
import type { App } from '../app';
import { present, type Wording } from '../basics';
import { HUMAN, numberIn, parseTerms, type Arguments, type GameTypes, type Player } from '../game';
import { boardScene } from '../study/review/review';
import { textField, type FormField } from '../terminal';
import { checkCpus, NOBODY, opponentField, watchedFields } from './cpu-choice';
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

  /** A name that is not typed is that of the settings, or else the one used last. */
  const withNames = (args: Arguments): Arguments => {
    const name = (seat: number): string =>
      args[`name${seat + 1}`] ||
      (context.profile.names[seat] ? '' : (choices.remembered[`name${seat + 1}`] ?? ''));
    return { ...args, name1: name(0), name2: name(1) };
  };
  const players = (): Player[] =>
    withChoices(
      context,
      nobodyYet(seats.length),
      parseSeats(context, {
        ...withNames(choices.args),
        p2: form === 'cpu' ? app.game.levels[0] : undefined,
      }),
    );

  const nameField = (seat: number): FormField =>
    textField(
      humans > 1 ? text.nameOf(seat + 1) : text.name,
      choices.value(`name${seat + 1}`),
      () => players()[seat].name,
    );

  const isContest = seats.length > 1 && humans > 0;

  const fields = present(
    form === 'cpu' && opponentField(app, choices),
    ...(form === 'watch' ? watchedFields(app, choices) : []),
    ...seats.map((kind, seat) => kind === HUMAN && nameField(seat)),
    isContest && starterField(choices, () => players().map(({ name }) => name)),
    ...choices.setupFields(),
    humans > 0 && fairField(choices),
    humans === 2 && clockField(choices),
    isContest && seriesField(choices),
  );
  const start = (args: Arguments): void => {
    checkCpus(app.game, choices.args);
    const terms = parseTerms(app.game, args, args.p2 === NOBODY ? 1 : seats.length);
    app.routes.play(app, { match: newMatch(context, terms, parseSeats(context, args)) });
  };
  choices.open(title, fields, start, withNames);
}

export function openEmptyBoard<G extends GameTypes>(app: App<G>): void {
  const choices = new Choices(app, 'board');
  const seats = app.game.solo && choices.field('players', text.players, ['1', '2'], (count) => count);
  choices.open(text.board, present(seats, ...choices.setupFields()), (args) => {
    const setup = app.game.setupOf(args, numberIn(args.players));
    app.replace(boardScene(app, newMatch(app.context, { setup, starter: 0, seed: 0 })));
  });
}
