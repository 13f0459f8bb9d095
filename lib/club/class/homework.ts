// How far a member has come with their homework. Every frame of a lobby asks, so no whole record is read: an index
// finds the few tries that matter, and the answer is kept until the member tries another puzzle.
import { groupsOf, join, present, type Text } from '../../basics';
import { firstOwnSolution, knowsSolution, type PuzzleTry } from '../../profile';
import type { Club } from '../club';
import type { Member } from '../store/members';
import { IS_TRY, PUZZLE_OF_TRY } from '../store/schema';
import { assignmentsOf, isLateAt, type Assignment } from './assignments';
import { describeDay } from './due-date';
import { groupOf } from './groups';
import { classText as text } from './text';

export interface Homework {
  readonly id: number;
  readonly assignment: Assignment;
  readonly solved: number;
  /** The IDs of the puzzles that are still to be solved, and the tries at them that showed a solution. */
  readonly open: readonly string[];
  readonly shown: readonly PuzzleTry[];
  readonly done: boolean;
  /** Whether it was done after its date. */
  readonly late: boolean;
}

const TRIES = `SELECT line FROM lines INDEXED BY tries_of_member
  WHERE member = ? AND ${IS_TRY} AND ${PUZZLE_OF_TRY} IN (SELECT value FROM json_each(?)) ORDER BY id`;
const LAST_TRY = 'SELECT max(id) AS id FROM lines WHERE member = ? AND path = ?';

const known = new WeakMap<Assignment, Map<number, { lastTry: number; homework: Homework }>>();

function workOut(club: Club, member: number, assignment: Assignment): Homework {
  const { id, kind, sets } = assignment;
  const rows = club.store.db.all<{ line: string }>(TRIES, [member, JSON.stringify(sets.flat())]);
  const tries = rows.map(({ line }) => JSON.parse(line) as PuzzleTry);
  const solutions = groupsOf(tries, ({ key }) => key).flatMap(
    (own) => (kind === 'lesson' ? own.find(({ solved }) => solved) : firstOwnSolution(own)) ?? [],
  );
  const times = new Map(solutions.map(({ key, at }) => [key, Date.parse(at)]));
  const [{ keys, open, doneAt }] = sets
    .map((keys) => ({
      keys,
      open: keys.filter((key) => !times.has(key)),
      doneAt: Math.max(...keys.map((key) => times.get(key) ?? Number.MAX_VALUE)),
    }))
    .sort((a, b) => a.doneAt - b.doneAt || b.keys.length - b.open.length - (a.keys.length - a.open.length));
  const shown = tries.filter((one) => kind !== 'lesson' && one.shown && open.includes(one.key));
  const done = open.length === 0;
  return {
    id,
    assignment,
    solved: keys.length - open.length,
    open,
    shown,
    done,
    late: done && isLateAt(assignment, doneAt),
  };
}

/** What was set for a pupil. An organiser gets all of it, to try it out. */
export function homeworkOf(club: Club, { id: member, isOrganiser }: Member): Homework[] {
  const own = groupOf(club, member);
  const lastTries: Record<string, number> = {};
  const lastTryIn = (game: string): number =>
    (lastTries[game] ??=
      club.store.db.get<{ id: number }>(LAST_TRY, [member, `${game}/puzzles.jsonl`])?.id ?? 0);
  return assignmentsOf(club)
    .filter(({ group }) => !group || group === own || isOrganiser)
    .map((assignment) => {
      if (!known.has(assignment)) known.set(assignment, new Map());
      const kept = known.get(assignment)?.get(member);
      if (kept && (kept.homework.done || kept.lastTry === lastTryIn(assignment.game))) return kept.homework;
      const homework = workOut(club, member, assignment);
      known.get(assignment)?.set(member, { lastTry: lastTryIn(assignment.game), homework });
      return homework;
    });
}

/** What waits in a member's lobby. */
export const openHomework = (club: Club, member: Member): Homework[] =>
  member.isOrganiser ? [] : homeworkOf(club, member).filter(({ done }) => !done);

/** Whether solving it now would not count. */
export const hasSeenSolution = ({ shown }: Homework): boolean => knowsSolution(shown, Date.now());

/** Such as `done`, `late` or `2/5`; nothing if it is not begun. */
export const markOf = ({ done, late, solved, open }: Homework): Text | undefined =>
  done ? text[late ? 'late' : 'done'] : solved > 0 ? text.part(solved, solved + open.length) : undefined;

/** For a lobby's row: how much is done, and by when. */
export function noteOf(homework: Homework): Text {
  const { assignment } = homework;
  const { due } = assignment;
  const date = isLateAt(assignment, Date.now()) ? text.overdue : due && describeDay(due);
  return join(present(markOf(homework), date), ', ');
}
