// What an organiser sees of the class.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Context } from '../../app';
import { formatTime, groupsOf, join, sum, type Language, type Text, type Wording } from '../../basics';
import type { GameTypes } from '../../game';
import { lessonsOnAllGrids, mistakeKinds, type MistakeKind } from '../../study';
import type { Club } from '../club';
import { toCsv, type Cell, type ClubFile, type Section, type Table } from '../documents';
import type { Organiser } from '../organiser';
import { assignmentsOf, describeAssignment, titleOf, type Assignment } from './assignments';
import { describeDay } from './due-date';
import { groupOf, pupilsOf } from './groups';
import { homeworkOf, markOf, type Homework } from './homework';
import { CLASS_LIMITS, classText as text } from './text';

const RATINGS = ['club', 'cpu', 'puzzles'] as const;

/** One that has never moved is missing. */
type Ratings = Partial<Record<(typeof RATINGS)[number], number>>;

interface Pupil {
  readonly name: string;
  readonly group?: string;
  readonly lastSeen?: number;
  readonly online: boolean;
  readonly homework: readonly Homework[];
  /** By game. */
  readonly ratings: Record<string, Ratings>;
}

interface ClassMistake {
  readonly game: string;
  readonly reason: string;
  readonly name: Wording;
  readonly count: number;
  readonly pupils: number;
  readonly lesson?: { readonly id: string; readonly title: Text };
}

/** The class at one moment. */
export interface Progress {
  readonly club: Club;
  readonly group?: string;
  readonly assignments: readonly Assignment[];
  readonly pupils: readonly Pupil[];
  readonly mistakes: readonly ClassMistake[];
}

/** Each rating of a long record takes some milliseconds, so each has a turn of its own. */
async function readRecord({ profile, record }: Context<GameTypes>): Promise<[Ratings, MistakeKind[]]> {
  await profile.load();
  const cpu = await nextTurn(record.results.rating.history.at(-1)?.rating);
  const puzzles = await nextTurn(record.puzzles.progress.history.at(-1));
  return [{ cpu, puzzles }, mistakeKinds(record.reviews.all)];
}

/** `kinds` has each pupil's kinds of mistake in one game. */
function mostFrequent(club: Club, id: string, kinds: readonly MistakeKind[]): ClassMistake[] {
  const { game } = club.program(id);
  const lessons = lessonsOnAllGrids(game);
  return groupsOf(kinds, ({ reason }) => reason)
    .map((same) => ({
      reason: same[0].reason,
      count: sum(same.map(({ count }) => count)),
      pupils: same.length,
    }))
    .filter(({ reason }) => reason)
    .sort((a, b) => b.count - a.count)
    .slice(0, CLASS_LIMITS.mistakesShown)
    .map((kind) => ({
      game: id,
      ...kind,
      name: game.coaching.reasons[kind.reason] ?? kind.reason,
      lesson: lessons.find(({ reasons }) => reasons.includes(kind.reason)),
    }));
}

/** Reads the pupils' records in slices, between which the club goes on. */
export async function readProgress({ club }: Organiser, group?: string): Promise<Progress> {
  const games = club.programs.map(({ game: { id } }) => ({
    id,
    standings: club.store.standings.all(id),
    kinds: [] as MistakeKind[],
  }));
  const assignments = assignmentsOf(club).filter((one) => !group || !one.group || one.group === group);
  const pupils: Pupil[] = [];
  for (const { id } of pupilsOf(club, group)) {
    // A member may have been erased while the others were read.
    const member = club.store.members.active.find((one) => one.id === id);
    if (!member) continue;
    const { name, lastSeen } = member;
    const [homework, ratings] = [homeworkOf(club, member), {} as Pupil['ratings']];
    pupils.push({
      name,
      group: groupOf(club, id),
      lastSeen,
      online: club.present.has(id),
      homework,
      ratings,
    });
    const contexts = games.map((game) => club.contextFor(id, game.id));
    for (const [index, game] of games.entries()) {
      const [own, kinds] = await readRecord(contexts[index]);
      const standing = game.standings.get(id);
      ratings[game.id] = { club: standing && Math.round(standing.rating), ...own };
      game.kinds.push(...kinds);
    }
    // The records of a whole school would fill the memory.
    if (!club.present.has(id)) contexts[0].profile.disk.cache?.clear();
  }
  const mistakes = games.flatMap(({ id, kinds }) => mostFrequent(club, id, kinds));
  return { club, group, assignments, pupils, mistakes };
}

const countDone = (homework: readonly Homework[]): number => homework.filter(({ done }) => done).length;

export const progressJson = ({ pupils, mistakes }: Progress): object => ({
  progress: pupils.map(({ homework, lastSeen, ...pupil }) => ({
    ...pupil,
    lastSeen: lastSeen ? new Date(pupil.online ? Date.now() : lastSeen).toISOString() : null,
    homeworkDone: countDone(homework),
    tasks: homework.map(({ id, done, late }) => ({ id, done, late })),
  })),
  mistakes: mistakes.map(({ game, reason, count, pupils, lesson }) => ({
    game,
    reason,
    count,
    pupils,
    lesson: lesson?.id ?? null,
  })),
});

/** A row for each pupil. The cell of homework that was not set for them is empty. */
function pupilsTable(
  { club, assignments, pupils }: Progress,
  zone: string | undefined,
  headingOf: (assignment: Assignment) => Wording,
  now: Wording = text.hereNow,
): Table {
  const ratings = club.programs.flatMap(({ game }) => RATINGS.map((kind) => ({ game, kind })));
  const rowOf = ({ name, group = '', online, lastSeen, homework, ...pupil }: Pupil): Cell[] => [
    name,
    group,
    online ? now : lastSeen ? formatTime(lastSeen, zone) : text.never,
    countDone(homework),
    ...assignments.map((assignment) => {
      const own = homework.find(({ id }) => id === assignment.id);
      return own ? (markOf(own) ?? text.notDone) : '';
    }),
    ...ratings.map(({ game, kind }) => pupil.ratings[game.id][kind] ?? ''),
  ];
  const ratingHeadings = ratings.map(({ game, kind }) => join([game.title, text.ratings[kind]], ' '));
  return [[...text.pupilColumns, ...assignments.map(headingOf), ...ratingHeadings], ...pupils.map(rowOf)];
}

export function pupilSections(progress: Progress, zone?: string): Section[] {
  const { club, assignments, pupils } = progress;
  if (pupils.length === 0) return [{ paragraphs: [text.noPupils] }];
  const rows = assignments.map((assignment): Cell[] => {
    const { id, group, due } = assignment;
    const set = pupils.flatMap(({ homework }) => homework.filter((one) => one.id === id));
    return [
      `#${id}`,
      titleOf(club, assignment),
      group ?? text.everyone,
      due ? describeDay(due) : '',
      text.part(countDone(set), set.length),
    ];
  });
  return [
    rows.length > 0 ? { table: [text.homeworkColumns, ...rows] } : { paragraphs: [text.noHomework] },
    { table: pupilsTable(progress, zone, ({ id }) => `#${id}`) },
  ];
}

export function mistakeSections({ club, mistakes }: Progress): Section[] {
  if (mistakes.length === 0) return [{ heading: text.mistakes, paragraphs: [text.noMistakes] }];
  return groupsOf(mistakes, ({ game }) => game).map((kinds) => ({
    heading: join([text.mistakes, club.program(kinds[0].game).game.title], ': '),
    table: [
      text.mistakeColumns,
      ...kinds.map(({ name, count, pupils, lesson }) => [name, count, pupils, lesson?.title ?? '']),
    ],
  }));
}

export function progressFile(progress: Progress, language: Language, zone?: string): ClubFile {
  const { club, group } = progress;
  const table = pupilsTable(
    progress,
    zone,
    (one) => describeAssignment(club, one),
    formatTime(Date.now(), zone),
  );
  const line = group ? `progress csv --group ${group}` : 'progress csv';
  return { name: 'progress.csv', content: toCsv(table, language), line };
}
