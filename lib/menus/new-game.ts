import type { App } from '../app/app';
import { Choices } from '../app/choices';
import { clockField } from '../app/clock-choice';
import { newMatch, nobodyYet, withChoices } from '../app/lineup';
import type { Wording } from '../basics/text';
import type { Arguments } from '../game/options';
import { HUMAN, type Player } from '../game/player';
import type { GameTypes } from '../game/rules';
import { sessionText } from '../game/text';
import { playText } from '../play/text';
import { BoardScene } from '../study/review/board';
import { learnText } from '../study/text';
import { textField, type FormField } from '../terminal/widgets/fields';
import { menusText as text } from './text';

const SERIES = ['', '2', '3', '5', '10'];

/** Who sits in each seat of each form: a person, or a CPU whose level is asked for. */
const SEATS = {
  solo: [HUMAN],
  people: [HUMAN, HUMAN],
  cpu: [HUMAN, 'cpu'],
  watch: ['cpu', 'cpu'],
} as const;

export const seriesField = <G extends GameTypes>(choices: Choices<G>): FormField =>
  choices.field('first-to', text.series, SERIES, (wins) =>
    wins ? playText.firstTo(Number(wins)) : text.openSeries,
  );

/** Asks for the details of a game, and starts it. */
export function openNewGame<G extends GameTypes>(
  app: App<G>,
  title: Wording,
  form: keyof typeof SEATS,
): void {
  const { context, game } = app;
  const { levels } = game;
  const seats: readonly string[] = SEATS[form];
  const humans = seats.filter((kind) => kind === HUMAN).length;
  const choices = new Choices(app, form);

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
  const levelField = (seat: number): FormField => {
    if (humans > 0) return choices.field('p2', text.level, levels, sessionText.kind, levels[1]);
    const options = game.solo && seat === 1 ? ['', ...levels] : levels.toReversed();
    const describe = (level: string): Wording => (level ? sessionText.kind(level) : text.noRival);
    return choices.field(
      `p${seat + 1}`,
      text.levelOf(seat + 1),
      options,
      describe,
      options[game.solo ? 0 : seat],
    );
  };
  const starter = (first: string): Wording => (first ? players()[Number(first) - 1].name : text.atRandom);
  const isContest = seats.length > 1 && humans > 0;

  // Levels come first, since Enter on the last name starts the game.
  const fields = [
    ...seats.flatMap((kind, seat) => (kind === HUMAN ? [] : levelField(seat))),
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
  choices.open(title, fields, (args) => app.routes.play(app, { match: newMatch(context, args) }), withNames);
}

export function openEmptyBoard<G extends GameTypes>(app: App<G>): void {
  const choices = new Choices(app, 'board');
  const seats = app.game.solo
    ? [choices.field('p2', text.players, ['', HUMAN], (second) => (second ? '2' : '1'))]
    : [];
  choices.open(learnText.board, [...seats, ...choices.setupFields()], (args) =>
    app.replace(new BoardScene(app, newMatch(app.context, { ...args, first: '1', seed: '0' }))),
  );
}
