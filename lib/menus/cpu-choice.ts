import { outOfRange, type App, type Choices } from '../app';
import { attempt, Refusal, type Wording } from '../basics';
import { LOWEST_RATING, parseKind, sessionText, type Arguments, type GameTypes } from '../game';
import { NEW_RATING } from '../study/record/glicko';
import { MATCH, matchedRating } from '../study/record/opponent';
import { judgeLeftGames, unjudgedGames } from '../study/record/rating';
import { Results } from '../study/record/results';
import { numberField, whileBusy, type FormField } from '../terminal';
import { menusText as text } from './text';

/** Stands in a form for the second CPU of a solo game, since the empty string is a rating yet to be typed. */
const NOBODY = 'nobody';

/** The rows of a form that choose a CPU: `match`, a named level, or any rating that is typed. */
export class CpuChoice<G extends GameTypes> {
  /** Missing if the record cannot be read, which must not stop anyone from playing. */
  private results: Results<G> | undefined;

  constructor(
    private readonly app: App<G>,
    private readonly choices: Choices<G>,
  ) {}

  opponentFields(): FormField[] {
    const { context, game } = this.app;
    const results = attempt(() => new Results(context).withSaves());
    if (results instanceof Refusal) this.app.warn(results.text);
    else this.results = results;
    return [this.field('p2', text.level, [MATCH, ...game.levels])];
  }

  watchedFields(): FormField[] {
    const { levels, solo } = this.app.game;
    const strongest = levels.toReversed();
    return [
      this.field('p1', text.levelOf(1), strongest),
      solo
        ? this.field('p2', text.levelOf(2), [NOBODY, ...levels])
        : this.field('p2', text.levelOf(2), strongest, strongest[1]),
    ];
  }

  /** Checks the chosen CPUs, and calls `start` with a rating in place of `match`. */
  settle(args: Arguments, start: (args: Arguments) => void): void {
    const { app, results } = this;
    const { game } = app;
    const kinds = [this.choices.args.p1, this.choices.args.p2].filter(
      (kind) => kind !== undefined && kind !== NOBODY,
    ) as string[];
    if (kinds.some((kind) => kind !== MATCH && !parseKind(game, kind)))
      throw new Refusal(outOfRange(text.level, { low: LOWEST_RATING, high: game.ratings.highest }));

    if (args.p2 !== MATCH) return start({ ...args, p2: args.p2 === NOBODY ? undefined : args.p2 });
    const startMatched = (): void => start({ ...args, p2: String(this.matched) });
    if (results && unjudgedGames(results).length > 0)
      whileBusy(app, text.findingOpponent, judgeLeftGames(results), startMatched);
    else startMatched();
  }

  private get matched(): number {
    return this.results ? matchedRating(this.results) : NEW_RATING.rating;
  }

  private field(flag: string, label: Wording, presets: readonly string[], usual = presets[0]): FormField {
    const {
      app: { game },
      choices,
      matched,
    } = this;
    const last = choices.remembered[flag] ?? '';
    choices.args[flag] = presets.includes(last) || parseKind(game, last)?.kind === 'rating' ? last : usual;
    const { get, set } = choices.value(flag);
    const describe = (kind: string): Wording => {
      if (kind === MATCH) return text.matched(matched);
      if (kind === NOBODY) return text.noRival;
      if (!presets.includes(kind)) return text.rated(kind);
      return text.about(sessionText.kind(kind), game.ratings.levels[kind]);
    };
    // Backspace on a level's name leaves none of it.
    return numberField(
      label,
      { get, set: (kind) => set(presets.includes(kind) ? kind : kind.replace(/\D/g, '')) },
      presets,
      describe,
    );
  }
}
