// The homework that organisers have set.
import type { Context } from '../../app';
import { insist, join, present, sentences, type Text } from '../../basics';
import type { GameTypes } from '../../game';
import type { Club } from '../club';
import type { Organiser } from '../organiser';
import { describeDay, endOfDay, parseDue } from './due-date';
import { groupNamed } from './groups';
import { perClub } from './per-club';
import { contentOf, type Task } from './tasks';
import { CLASS_LIMITS, classText as text } from './text';

/** For whom and by when. */
export interface Conditions {
  readonly group: string | null;
  readonly due: string | null;
  readonly lateFrom: number | null;
}

export type Assignment = { readonly id: number } & Task & Conditions & ReturnType<typeof contentOf>;

type Row = Omit<Assignment, 'puzzles'> & { readonly puzzles: string };

const ALL = `SELECT id, game, kind, task, puzzles, for_group AS "group", due, late_from AS lateFrom
  FROM homework ORDER BY due NULLS LAST, id`;

/** The one that is due first comes first. Those in `kept` stay the same objects, so that what is known of them holds. */
function read(club: Club, kept: readonly Assignment[] = []): Assignment[] {
  const all = club.store.db.all<Row>(ALL).map((row) => {
    const task = { ...row, puzzles: JSON.parse(row.puzzles) as string[] };
    return (
      kept.find(({ id }) => id === row.id) ?? { ...task, ...contentOf(club.program(row.game).game, task) }
    );
  });
  // A later release may no longer have a lesson.
  return all.filter(({ sets }) => sets.length > 0);
}

const stored = perClub((club) => ({ all: read(club) }));

export const assignmentsOf = (club: Club): readonly Assignment[] => stored(club).all;

export const titleOf = (club: Club, { game, title }: Assignment): Text =>
  join([club.program(game).game.title, title], ': ');

/** Such as `#3 Forza 4: Trap, for 3B, by Fri 8 Jan 2027`. */
export function describeAssignment(club: Club, assignment: Assignment): Text {
  const { id, group, due } = assignment;
  const what = join([`#${id}`, titleOf(club, assignment)], ' ');
  return join(
    present(what, group && text.forGroup(group), due && text.by(describeDay(due), due.slice(0, 4))),
    ', ',
  );
}

/** Throws a `Refusal` unless one of these has the number. */
export function numbered<T extends { readonly id: number }>(all: readonly T[], typed: string): T {
  const found = all.find(({ id }) => String(id) === typed.replace('#', ''));
  insist(found, text.noSuchHomework(typed));
  return found;
}

/** Dates are those of the organiser, whose `context` this is. Throws a `Refusal`. */
export function parseConditions(club: Club, context: Context<GameTypes>, group = '', date = ''): Conditions {
  const due = date.trim() ? parseDue(date, context.today) : null;
  return {
    group: groupNamed(club, group) ?? null,
    due,
    lateFrom: due ? endOfDay(due, context.timeZone) : null,
  };
}

export const isLateAt = ({ lateFrom }: Conditions, time: number): boolean => time >= (lateFrom ?? Infinity);

/** What an organiser is told of homework that they have just set. */
export const describeSetting = (club: Club, assignment: Assignment): Text =>
  sentences(
    text.numbered(describeAssignment(club, assignment)),
    isLateAt(assignment, Date.now()) && text.dayHasPassed,
  );

/** Setting the same lesson or puzzle again for the same pupils only changes its date. */
export function assign(organiser: Organiser, what: Task, { group, due, lateFrom }: Conditions): Assignment {
  const { club } = organiser;
  const { game, kind, task, puzzles } = what;
  const all = assignmentsOf(club);
  const same = all.find(
    (one) =>
      one.game === game && one.task === task && one.group === group && `${one.puzzles}` === `${puzzles}`,
  );
  insist(same || all.length < CLASS_LIMITS.homework, text.tooMuchHomework);
  const values = [same?.id ?? null, game, kind, task, JSON.stringify(puzzles), group, due, lateFrom];
  const id = organiser.change(`set ${game} ${task} as homework for ${group ?? 'everyone'}`, () =>
    club.store.db.run('REPLACE INTO homework VALUES (?, ?, ?, ?, ?, ?, ?, ?)', values),
  );
  const unchanged = all.filter((one) => one !== same);
  stored(club).all = read(club, unchanged);
  return numbered(assignmentsOf(club), String(id));
}

export function takeBack(organiser: Organiser, { id, game, task }: Assignment): void {
  const { club } = organiser;
  organiser.change(`took back the homework ${game} ${task}`, () =>
    club.store.db.run('DELETE FROM homework WHERE id = ?', id),
  );
  stored(club).all = assignmentsOf(club).filter((one) => one.id !== id);
}
