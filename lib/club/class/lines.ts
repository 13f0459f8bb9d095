import { insist, join, present, sentences, type Text, type Wording } from '../../basics';
import { numberIn, PUZZLE_LEVELS } from '../../game';
import { notationOf, solveInTurn, teachByLines } from '../../study';
import { parseWords, withOne } from '../lines/session';
import type { ClubInvocation, LobbyCommands, LobbySession } from '../lines/session';
import type { Lobby } from '../lobby';
import { clubText } from '../text';
import {
  assign,
  assignmentsOf,
  describeAssignment,
  describeSetting,
  numbered,
  parseConditions,
  takeBack,
} from './assignments';
import { enrolByLine } from './enrol-line';
import { slipsFile } from './enrolment';
import { groupNamed, groupNames, moveToGroup, pupilsOf } from './groups';
import { hasSeenSolution, homeworkOf, markOf, openHomework, type Homework } from './homework';
import { mistakeSections, progressFile, progressJson, pupilSections, readProgress } from './progress';
import { lessonToStart, namedTask, puzzleToStart, themeTask } from './tasks';
import { CLASS_LIMITS, classText as text } from './text';

const GROUP = { group: { takes: 'text' } } as const;
/** How many the lobby reads out unasked. */
const MOST_READ = 2;

const homeworkLine = ({ club }: Lobby, homework: Homework): Text =>
  sentences(
    join(present(text.numbered(describeAssignment(club, homework.assignment)), markOf(homework)), ': '),
    hasSeenSolution(homework) && text.solutionSeen,
  );

/** A date such as `15 January` needs no quotes if it comes after the task. */
function withDateJoined(words: readonly string[]): readonly string[] {
  const start = words.indexOf('--due') + 1;
  const end = [...words, '--'].findIndex((word, index) => index >= start && word.startsWith('--'));
  return start > 2 && end > start
    ? words.toSpliced(start, end - start, words.slice(start, end).join(' '))
    : words;
}

function doHomework(invocation: ClubInvocation, { assignment, open }: Homework): Promise<unknown> {
  const { context } = invocation;
  const lesson = lessonToStart(context, assignment);
  if (lesson) return teachByLines(invocation, lesson);
  const puzzles = (open.length > 0 ? open : assignment.puzzles).map((key) => puzzleToStart(context, key));
  return solveInTurn(invocation, puzzles);
}

export function classCommands(session: LobbySession): LobbyCommands {
  const { lobby } = session;
  const { club } = lobby;

  function slips(words: string[]): Promise<void> {
    const { organiser } = lobby;
    const group = groupNamed(club, parseWords(words, '', GROUP).group);
    const file = slipsFile(organiser, session.invocationFor().context.locale.language, group);
    return session.give({ slips: file.content }, file);
  }

  function group([name, ...members]: string[], isLeaving = false): Promise<void> {
    const { organiser } = lobby;
    insist(isLeaving ? name : !name || members.length > 0, text.groupUsage);
    if (isLeaving) moveToGroup(organiser, [name, ...members]);
    else if (name) moveToGroup(organiser, members, name);
    const groups = groupNames(club).map((name) => ({
      name,
      pupils: pupilsOf(club, name).map(({ name }) => name),
    }));
    const lines = groups.map(({ name, pupils }) => `${name}: ${pupils.join(', ')}`);
    return session.report({ groups }, ...lines, ...present(groups.length === 0 && text.noGroups));
  }

  async function setHomework(words: string[]): Promise<void> {
    const { organiser } = lobby;
    const { context } = session.invocationFor(club.program(words[0] ?? '').game.id);
    const { TASK, theme, count, level, group, due } = parseWords(withDateJoined(words), '<GAME> [TASK]', {
      ...GROUP,
      due: { takes: 'text' },
      theme: { takes: { choices: Object.keys(notationOf(context.game).themes) } },
      count: { takes: { low: 1, high: CLASS_LIMITS.puzzles.most } },
      level: { takes: { low: 1, high: PUZZLE_LEVELS } },
    });
    insist(theme ? !TASK : TASK && !count && !level, text.assignUsage);
    const conditions = parseConditions(club, context, group, due);
    const task = await (theme
      ? themeTask(context, theme, numberIn(count), numberIn(level))
      : namedTask(context, TASK));
    const assignment = assign(organiser, task, conditions);
    await session.report({ assigned: assignment.id }, describeSetting(club, assignment));
  }

  function unassign(typed: string): Promise<void> {
    const { organiser } = lobby;
    const assignment = numbered(assignmentsOf(club), typed);
    takeBack(organiser, assignment);
    return session.report({ unassigned: assignment.id }, clubText.done);
  }

  function homework(words: string[]): Promise<void> {
    const all = homeworkOf(club, lobby.member);
    const { NUMBER } = parseWords(words, '[NUMBER]');
    if (NUMBER !== undefined) {
      const chosen = numbered(all, NUMBER);
      return session.whileAway(chosen.assignment.game, (invocation) => doHomework(invocation, chosen));
    }
    const listed = all.map(({ id, assignment: { game, kind, task, group, due }, done, late }) => ({
      id,
      game,
      kind,
      task,
      group,
      due,
      done,
      late,
    }));
    const lines = all.map((one) => homeworkLine(lobby, one));
    return session.report(
      { homework: listed },
      ...lines,
      all.length > 0 ? text.toStart('N') : text.noHomework,
    );
  }

  async function progress(words: string[]): Promise<void> {
    const { organiser } = lobby;
    const { csv, group } = parseWords(words, '[csv]', GROUP);
    insist(csv === undefined || csv.toLowerCase() === 'csv', text.progressUsage);
    const report = await readProgress(organiser, groupNamed(club, group));
    const { locale, timeZone } = session.invocationFor().context;
    if (!csv)
      return session.page(progressJson(report), () => [
        ...pupilSections(report, timeZone),
        ...mistakeSections(report),
      ]);
    const file = progressFile(report, locale.language, timeZone);
    return session.give({ csv: file.content }, file);
  }

  return {
    enrol: (_, rest) => enrolByLine(session, rest),
    slips,
    group: (words) => group(words),
    ungroup: (words) => group(words, true),
    assign: setHomework,
    unassign: withOne('NUMBER', unassign),
    homework,
    progress,
  };
}

/** What `help` says of these commands. */
export const classHelp = ({ member }: Lobby): Wording[] => [
  text.pupilHelp,
  ...(member.isOrganiser ? text.teacherHelp : []),
];

/** What the lobby says first in `plain`. */
export function homeworkLines(lobby: Lobby, told: Set<number>): Wording[] {
  const open = openHomework(lobby.club, lobby.member).filter(({ id }) => !told.has(id));
  for (const { id } of open) told.add(id);
  return [
    ...open
      .slice(0, MOST_READ)
      .map((one) => sentences(homeworkLine(lobby, one), text.toStart(String(one.id)))),
    ...present(open.length > MOST_READ && text.moreHomework(open.length - MOST_READ)),
  ];
}
