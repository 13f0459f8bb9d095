import { join } from '../../basics';
import { LessonScene, PuzzleScene } from '../../study';
import { confirm, keysText, onKey, prompt, whileBusy, type DialogItem, type Scene } from '../../terminal';
import { pickerScene, type LiveItem } from '../screens/live-list';
import { fileScene, pageScene } from '../screens/page';
import { askGame, openMenu, type ClubShell } from '../screens/shell';
import { openTaskList } from './assign-form';
import { assignmentsOf, describeAssignment, isLateAt, takeBack, type Assignment } from './assignments';
import { EnrolScene } from './enrol-scene';
import { slipsFile } from './enrolment';
import { groupNames, groupOf, moveToGroup, pupilsOf } from './groups';
import { hasSeenSolution, homeworkOf, noteOf, openHomework, type Homework } from './homework';
import { mistakeSections, progressFile, pupilSections, readProgress, type Progress } from './progress';
import { lessonToStart, puzzleToStart } from './tasks';
import { classText as text } from './text';

/** Asks only if there are groups. */
function askGroup(app: ClubShell, use: (group?: string) => void): void {
  const groups = groupNames(app.lobby.club);
  const entries = [undefined, ...groups].map((group) => ({
    key: group ?? '',
    label: group ?? text.everyone,
    choose: () => use(group),
  }));
  if (groups.length === 0) use();
  else app.push(pickerScene(app, text.groups, () => entries, ''));
}

function groupsScene(app: ClubShell): Scene {
  const { club, organiser } = app.lobby;
  /** Several pupils in a row often go to the same group. */
  let latest = '';
  const ask = (name: string, own: string): void => {
    const submit = (typed: string): void => {
      moveToGroup(organiser, [name], typed);
      latest = typed;
      app.pop();
    };
    app.push(
      prompt(app, { title: name, message: text.askGroup, typed: latest || own, verb: keysText.save, submit }),
    );
  };
  const entries = (): LiveItem[] =>
    pupilsOf(club)
      .toSorted((a, b) => a.id - b.id)
      .map(({ id, name }) => {
        const group = groupOf(club, id) ?? '';
        return {
          key: String(id),
          label: name,
          note: [group, app.look.accent],
          choose: () => ask(name, group),
        };
      });
  return pickerScene(app, text.groups, entries, text.noPupils);
}

function takeBackScene(app: ClubShell): Scene {
  const { club, organiser } = app.lobby;
  const entry = (assignment: Assignment): LiveItem => {
    const label = describeAssignment(club, assignment);
    const choose = (): void => takeBack(organiser, assignment);
    return {
      key: String(assignment.id),
      label,
      choose: () => confirm(app, label, { label: text.takeBack, choose }),
    };
  };
  return pickerScene(app, text.takeBack, () => assignmentsOf(club).map(entry), text.noHomework);
}

function progressScene(app: ClubShell, progress: Progress): Scene {
  const { timeZone } = app.context;
  const [pupils, mistakes] = [pupilSections(progress, timeZone), mistakeSections(progress)];
  const keys = [
    onKey('next', text.mistakesKey, () => app.push(pageScene(app, text.mistakes, () => mistakes))),
    onKey('enter', 'CSV', () =>
      app.push(fileScene(app, progressFile(progress, app.locale.language, timeZone))),
    ),
  ];
  return pageScene(
    app,
    join([text.progress, progress.group ?? text.everyone], ': '),
    () => pupils,
    () => keys,
  );
}

function openClassMenu(app: ClubShell): void {
  const { organiser } = app.lobby;
  const showProgress = (group?: string): void =>
    whileBusy(app, text.readingRecords, readProgress(organiser, group), (progress) =>
      app.push(progressScene(app, progress)),
    );
  const showSlips = (group?: string): void =>
    app.push(fileScene(app, slipsFile(organiser, app.locale.language, group)));
  openMenu(app, text.theClass, [
    { label: text.progress, choose: () => askGroup(app, showProgress) },
    { label: text.setHomework, choose: () => askGame(app, text.setHomework, () => openTaskList(app)) },
    { label: text.takeBack, choose: () => app.push(takeBackScene(app)) },
    { label: text.enrol, choose: () => app.push(new EnrolScene(app)) },
    { label: text.slips, choose: () => askGroup(app, showSlips) },
    { label: text.groups, choose: () => app.push(groupsScene(app)) },
  ]);
}

/** For the organiser's menu. */
export const classItems = (app: ClubShell): DialogItem[] => [
  { label: text.theClass, choose: () => openClassMenu(app) },
];

/** One of the puzzles that were open at the start. The last leads back to the lobby. */
function puzzleScene(app: ClubShell, homework: Homework, index: number): Scene {
  const { id, assignment, open } = homework;
  return new PuzzleScene(app, puzzleToStart(app.context, open[index]), {
    place: `homework ${id}`,
    title: assignment.title,
    corner: () => join([text.homework, text.part(index + 1, open.length)], ' '),
    next() {
      if (index + 1 < open.length) return app.replace(puzzleScene(app, homework, index + 1));
      const now = homeworkOf(app.lobby.club, app.lobby.member).find((one) => one.id === id);
      app.pop();
      if (now?.done) app.inform(text.homeworkDone);
      else if (now && hasSeenSolution(now)) app.warn(text.solutionSeen);
    },
  });
}

function start(app: ClubShell, homework: Homework): void {
  app.openOverLobby(homework.assignment.game, () => {
    const lesson = lessonToStart(app.context, homework.assignment);
    app.push(lesson ? new LessonScene(app, lesson, lesson.setup) : puzzleScene(app, homework, 0));
    if (hasSeenSolution(homework)) app.warn(text.solutionSeen);
  });
}

/** The lobby's first rows. */
export const homeworkEntries = (app: ClubShell): LiveItem[] =>
  openHomework(app.lobby.club, app.lobby.member).map((homework) => ({
    key: `homework ${homework.id}`,
    label: join([text.homework, homework.assignment.title], ': '),
    note: [noteOf(homework), isLateAt(homework.assignment, Date.now()) ? app.look.bad : app.look.good],
    choose: () => start(app, homework),
  }));
