import { createMatch } from '../../core/match';
import { cleanName, HUMAN, sameName, type Player } from '../../core/player';
import { Refusal } from '../../core/refusal';
import type { GameTypes } from '../../core/rules';
import type { Seat } from '../../core/seat';
import { menusText as text } from '../../text/menus';
import { sessionText } from '../../text/session';
import type { Wording } from '../../text/text';
import { drawFirst, freshSeed } from '../lineup';
import { choiceField, textField, valueAt, type Field } from '../shell/fields';
import { Form } from '../shell/form';
import type { MenuItem } from '../shell/menu';
import type { Shell } from '../shell/shell';
import { startPlaying } from './play';

/** A seat that may be left empty, for a solo game. */
export const NOBODY = 'nobody';

/** A game's own part of the form. */
export interface SetupForm<G extends GameTypes> {
  readonly fields: readonly Field[];
  /** Throws a `Refusal` if a field holds nonsense. */
  setup(seats: number, first: Seat): G['setup'];
}

function openForm<G extends GameTypes>(
  shell: Shell<G>,
  title: Wording,
  kinds: readonly string[],
  own: SetupForm<G>,
): void {
  const { context } = shell;
  const seats = kinds.map((kind) => ({ name: '', kind }));
  const start = { first: null as Seat | null };
  const players = (): Player[] =>
    context.named(
      seats.filter(({ kind }) => kind !== NOBODY).map(({ name, kind }) => ({ name: cleanName(name), kind })),
    );

  const humans = kinds.filter((kind) => kind === HUMAN).length;
  const seatField = (kind: string, seat: number): Field => {
    if (kind === HUMAN) {
      return textField(
        humans > 1 ? text.nameOf(seat + 1) : text.name,
        valueAt(seats[seat], 'name'),
        () => players()[seat].name,
      );
    }
    const levels = kind === NOBODY ? [NOBODY, ...context.game.levels] : context.game.levels;
    const describe = (level: string): Wording => (level === NOBODY ? text.noRival : sessionText.kind(level));
    return choiceField(
      humans > 0 ? text.level : text.levelOf(seat + 1),
      valueAt(seats[seat], 'kind'),
      levels,
      describe,
    );
  };
  const starter = choiceField<Seat | null>(text.whoStarts, valueAt(start, 'first'), [null, 0, 1], (seat) =>
    seat === null ? text.atRandom : players()[seat].name,
  );

  const submit = (): void => {
    const named = players();
    if (named.length > 1 && sameName(named[0].name, named[1].name)) throw new Refusal(sessionText.sameNames);
    const seed = freshSeed();
    const setup = own.setup(named.length, named.length > 1 ? (start.first ?? drawFirst(seed)) : 0);
    startPlaying(shell, { match: createMatch(context.game, { setup, players: named, seed }) });
  };
  // Levels come first, since Enter on the last name starts the game.
  const seatFields = kinds.map(seatField).sort((a, b) => Number(a.typed ?? false) - Number(b.typed ?? false));
  const twoSeats = kinds.length > 1 && !kinds.includes(NOBODY);
  shell.push(new Form(shell, title, [...seatFields, ...(twoSeats ? [starter] : []), ...own.fields], submit));
}

/** A menu entry that asks for the details of a game between `kinds`, and starts it. */
export const newGameItem = <G extends GameTypes>(
  shell: Shell<G>,
  label: Wording,
  kinds: readonly string[],
  makeForm: () => SetupForm<G>,
): MenuItem => ({ label, choose: () => openForm(shell, label, kinds, makeForm()) });
