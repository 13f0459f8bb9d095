// The rows of a form that choose a CPU: `match`, a named level, or any rating that is typed.
import { MATCH, outOfRange, type App, type Choices } from '../app';
import { insist, type Wording } from '../basics';
import { formatKind, LOWEST_RATING, parseKind, sessionText } from '../game';
import type { Arguments, Game, GameTypes } from '../game';
import { numberField, type FormField } from '../terminal';
import { menusText } from './text';

/** Stands in a form for the second CPU of a solo game, since the empty string is a rating yet to be typed. */
export const NOBODY = 'nobody';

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

export function watchedFields<G extends GameTypes>(app: App<G>, choices: Choices<G>): FormField[] {
  const { levels, solo } = app.game;
  const strongest = levels.toReversed();
  const [second, usual] = solo ? [[NOBODY, ...levels], NOBODY] : [strongest, strongest[1]];
  return [
    cpuField(app, choices, 'p1', menusText.levelOf(1), strongest),
    cpuField(app, choices, 'p2', menusText.levelOf(2), second, usual),
  ];
}

/** Refuses a rating that is off the scale. */
export function checkCpus<G extends GameTypes>(game: Game<G>, { p1, p2 }: Arguments): void {
  const isSound = (kind?: string): unknown =>
    kind === undefined || [MATCH, NOBODY].includes(kind) || parseKind(game, kind);
  insist(
    [p1, p2].every(isSound),
    outOfRange(menusText.level, { low: LOWEST_RATING, high: game.ratings.highest }),
  );
}
