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
    return { ...args, name1: name(0), name2: name(1) };
  };
  const players = (): Player[] =>
    withChoices(context, nobodyYet(seats.length), parseSeats(context, withNames(choices.args)));

  const nameField = (seat: number): FormField =>
    textField(
      humans > 1 ? text.nameOf(seat + 1) : text.name,
      choices.value(`name${seat + 1}`),
      () => players()[seat].name,
    );

  const isContest = seats.length > 1 && humans > 0;

  const fields = present(
    ...((humans > 0 ? cpus?.opponentFields() : cpus?.watchedFields()) ?? []),
    ...seats.map((kind, seat) => kind === HUMAN && nameField(seat)),
    isContest && starterField(choices, () => players().map(({ name }) => name)),
    ...choices.setupFields(),
    humans > 0 && fairField(choices),
    humans === 2 && clockField(choices),
    isContest && seriesField(choices),
  );
  const start = (args: Arguments): void => {
    const terms = parseTerms(app.game, args, humans === 2 || args.p2 ? 2 : 1);
    app.routes.play(app, {
      match: markMatched(newMatch(context, terms, parseSeats(context, args)), choices.args),
    });
  };
  choices.open(title, fields, (args) => (cpus ? cpus.settle(args, start) : start(args)), withNames);
}

export function openEmptyBoard<G extends GameTypes>(app: App<G>): void {
  const choices = new Choices(app, 'board');
  const seats = app.game.solo && choices.field('players', text.players, ['1', '2'], (count) => count);
  choices.open(text.board, present(seats, ...choices.setupFields()), (args) => {
    const setup = app.game.setupOf(args, numberIn(args.players));
    app.replace(boardScene(app, newMatch(app.context, { setup, starter: 0, seed: 0 })));
  });
}
