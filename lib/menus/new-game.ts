import {
  Choices,
  clockField,
  fairField,
  MATCH,
  newMatch,
  nobodyYet,
  outOfRange,
  parseSeats,
  seriesField,
  starterField,
  withChoices,
} from '../app';
import type { App } from '../app';
import { insist, present, type Wording } from '../basics';
import {
  describeTerms,
  formatKind,
  HUMAN,
  LOWEST_RATING,
  numberIn,
  parseKind,
  parseTerms,
  sessionText,
} from '../game';
import type { Arguments, Game, GameTypes, Player } from '../game';
import { boardScene } from '../study';
import { numberField, type FormField } from '../terminal';
import { suggestingField } from '../terminal/widgets/fields';
import { robotsField, type RobotGame } from './robots';
import { menusText, menusText as text } from './text';

// The rows of a form that choose a CPU: `match`, a named level, or any rating that is typed.
/** Stands in a form for the second CPU of a solo game, since the empty string is a rating yet to be typed. */
const NOBODY = 'nobody';

function cpuField<G extends GameTypes>(
  { game, context }: App<G>,
  choices: Choices<G>,
  flag: string,
  label: Wording,
  presets: readonly string[],
  usual = presets[0],
): FormField {
  const last = choices.remembered[flag] ?? '';
  choices.args[flag] = presets.includes(last) || parseKind(game, last)?.kind === 'rating' ? last : usual;
  const { get, set } = choices.value(flag);
  const matched = presets.includes(MATCH) && formatKind(context.record.results.matchedCpu);
  const describe = (kind: string): Wording => {
    if (matched && kind === MATCH) return menusText.matched(matched);
    if (kind === NOBODY) return menusText.noRival;
    if (!presets.includes(kind)) return menusText.rated(kind);
    return menusText.about(sessionText.kind(kind), game.ratings.levels[kind]);
  };
  // Backspace on a level's name leaves none of it.
  return numberField(
    label,
    { get, set: (kind) => set(presets.includes(kind) ? kind : kind.replace(/\D/g, '')) },
    presets,
    describe,
  );
}

export const opponentField = <G extends GameTypes>(app: App<G>, choices: Choices<G>): FormField =>
  cpuField(app, choices, 'p2', menusText.level, [MATCH, ...app.game.levels]);

function watchedFields<G extends GameTypes>(app: App<G>, choices: Choices<G>): FormField[] {
  const { levels, solo } = app.game;
  const strongest = levels.toReversed();
  const [second, usual] = solo ? [[NOBODY, ...levels], NOBODY] : [strongest, strongest[1]];
  return [
    cpuField(app, choices, 'p1', menusText.levelOf(1), strongest),
    cpuField(app, choices, 'p2', menusText.levelOf(2), second, usual),
  ];
}

/** Refuses a rating that is off the scale. */
function checkCpus<G extends GameTypes>(game: Game<G>, { p1, p2 }: Arguments): void {
  const isSound = (kind?: string): unknown =>
    kind === undefined || [MATCH, NOBODY].includes(kind) || parseKind(game, kind);
  insist(
    [p1, p2].every(isSound),
    outOfRange(menusText.level, { low: LOWEST_RATING, high: game.ratings.highest }),
  );
}

/** Who sits in each seat of each form: a person, or a CPU whose level is asked for. */
const SEATS = {
  solo: [HUMAN],
  people: [HUMAN, HUMAN],
  cpu: [HUMAN, 'cpu'],
  watch: ['cpu', 'cpu'],
} as const;

export type NewGameForm = keyof typeof SEATS;

/** Asks for the details of a game, and starts it. */
export function openNewGame<G extends GameTypes>(app: App<G>, title: Wording, form: NewGameForm): void {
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

  const { profiles } = context.surroundings;
  const names = profiles?.areSeveral ? profiles.all.map((profile) => profiles.nameOf(profile)) : [];
  // The profile in use comes last, so that one press of the right arrow gives an opponent.
  const people = names.toSorted(
    (a, b) => Number(a === context.profile.ownName) - Number(b === context.profile.ownName),
  );
  /** Among several profiles, whoever plays alone is the one in use. */
  const nameField = (seat: number): FormField | false =>
    (humans > 1 || people.length === 0) &&
    suggestingField(
      humans > 1 ? text.nameOf(seat + 1) : text.name,
      choices.value(`name${seat + 1}`),
      () => players()[seat].name,
      people,
    );

  const isContest = seats.length > 1 && humans > 0;

  const play = (args: Arguments): void => {
    const terms = parseTerms(app.game, args, args.p2 === NOBODY ? 1 : seats.length);
    app.routes.play(app, { match: newMatch(context, terms, parseSeats(context, args)) });
  };
  const { robots, robotFlags } = app.game;
  const robotGame: RobotGame = {
    describe: () =>
      describeTerms(app.game, parseTerms(app.game, { ...choices.checked(), ...robotFlags }, seats.length)),
    // The form remembers its own level, and not the robot.
    start: ({ id }) => choices.send((args) => play({ ...args, ...robotFlags, p2: id }), withNames),
  };

  const fields = present(
    form === 'cpu' && opponentField(app, choices),
    ...(form === 'watch' ? watchedFields(app, choices) : []),
    ...seats.map((kind, seat) => kind === HUMAN && nameField(seat)),
    isContest && starterField(choices, () => players().map(({ name }) => name)),
    ...choices.setupFields(),
    humans > 0 && fairField(choices),
    isContest && clockField(choices),
    isContest && seriesField(choices),
    form === 'cpu' && robots && robotsField(app, robots, robotGame),
  );
  const start = (args: Arguments): void => {
    checkCpus(app.game, choices.args);
    play(args);
  };
  choices.open(title, fields, start, { finish: withNames });
}

export function openEmptyBoard<G extends GameTypes>(app: App<G>): void {
  const choices = new Choices(app, 'board');
  const seats = app.game.solo && choices.field('players', text.players, ['1', '2'], (count) => count);
  choices.open(text.board, present(seats, ...choices.setupFields()), (args) => {
    const setup = app.game.setupOf(args, numberIn(args.players));
    app.replace(boardScene(app, newMatch(app.context, { setup, starter: 0, seed: 0 })));
  });
}
