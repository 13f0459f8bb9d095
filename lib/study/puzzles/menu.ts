import { Choices, MenuScene, type App } from '../../app';
import { join, present, range, Refusal, t, type Text, type Wording } from '../../basics';
import { optionsWith, PUZZLE_LEVELS, type GameTypes } from '../../game';
import type { PuzzleProgress } from '../../profile';
import { keysText, prompt, whileBusy, type MenuItem } from '../../terminal';
import { rushItem } from '../rush/scenes';
import { namedPuzzle, notationOf, parseRequest } from './posed';
import { endlessPuzzles, openerOf, openFreshPuzzle, openRetries } from './sets';
import { puzzleText } from './text';

const LEVELS = range(PUZZLE_LEVELS).map((index) => String(index + 1));

const text = {
  forMe: t('A puzzle for me', 'Un problema per me'),
  daily: t('Daily puzzle', 'Problema del giorno'),
  dailyOpen: t("today's is waiting", 'quello di oggi ti aspetta'),
  dailySolved: t('solved today', 'oggi risolto'),
  laterCount: (count: number): Text => t(`${count} in a few days`, `${count} fra qualche giorno`),
  choose: t('By theme and level', 'Per tema e livello'),
  theme: t('Theme', 'Tema'),
  anyTheme: t('any', 'qualsiasi'),
  level: t('Level', 'Livello'),
  ownLevel: t('what suits my rating', 'adatto al mio Elo'),
  byId: t("A friend's puzzle", 'Il problema di un amico'),
  idPrompt: t('Its ID, or a date such as 2031-03-01:', 'Il suo ID, o una data come 2031-03-01:'),
};

const dailyDetail = ({ solvedToday, streak }: PuzzleProgress): Wording =>
  join(
    present(solvedToday ? text.dailySolved : text.dailyOpen, streak > 0 && puzzleText.streak(streak)),
    ', ',
  );

/** Opens the puzzle with this ID, or that of this day. */
export function openNamed<G extends GameTypes>(app: App<G>, name: string, placing: 'push' | 'replace'): void {
  const setup = app.context.usualSetup;
  whileBusy(app, puzzleText.making, namedPuzzle(app.context, name, setup), (posed) => {
    if (posed instanceof Refusal) throw posed;
    app[placing](endlessPuzzles(app, posed, { setup }));
  });
}

function askThemeAndLevel<G extends GameTypes>(app: App<G>): void {
  const { themes } = notationOf(app.game);
  const choices = new Choices(app, 'puzzle');
  const fields = [
    choices.field(
      'theme',
      text.theme,
      ['', ...Object.keys(themes)],
      (theme) => themes[theme] ?? text.anyTheme,
    ),
    choices.field('level', text.level, ['', ...LEVELS], (level) => level || text.ownLevel),
    ...choices.setupFields(optionsWith(app.game, 'isSetting')),
  ];
  choices.open(text.choose, fields, (args) => openFreshPuzzle(app, parseRequest(app.game, args), 'replace'));
}

function askId<G extends GameTypes>(app: App<G>): void {
  const submit = (id: string): void => openNamed(app, id, 'replace');
  app.push(
    prompt(app, { title: text.byId, message: text.idPrompt, verb: keysText.open, selectable: true, submit }),
  );
}

function retriesItem<G extends GameTypes>(app: App<G>): MenuItem {
  const label = puzzleText.myMistakes;
  const { due, later } = app.context.record.puzzles.retries;
  if (due.length > 0)
    return {
      label,
      detail: puzzleText.dueCount(due.length),
      choose: () => openRetries(app, due.map(openerOf(app.context))),
    };
  const choose = (): void => {
    app.context.record.requireReadable();
    app.inform(later.length > 0 ? puzzleText.nextRetry(later[0].from) : puzzleText.nothingDue);
  };
  return { label, detail: later.length > 0 ? text.laterCount(later.length) : undefined, choose };
}

function puzzleItems<G extends GameTypes>(app: App<G>): MenuItem[] {
  const { progress } = app.context.record.puzzles;
  return [
    {
      label: text.forMe,
      detail: puzzleText.rating(progress.rating, progress.level),
      choose: () => openFreshPuzzle(app, { setup: app.context.usualSetup }),
    },
    { label: text.daily, detail: dailyDetail(progress), choose: () => openNamed(app, 'daily', 'push') },
    retriesItem(app),
    { label: text.choose, choose: () => askThemeAndLevel(app) },
    { label: text.byId, choose: () => askId(app) },
    rushItem(app),
    ...app.ownScreens.flatMap(({ label, open, due }) => {
      const count = due?.(app.context);
      const detail = count ? puzzleText.dueCount(count) : undefined;
      return count === undefined ? [] : { label, detail, choose: () => app.push(open(app)) };
    }),
  ];
}

/** The main menu's entry. */
export const puzzlesItem = <G extends GameTypes>(app: App<G>): MenuItem => ({
  label: puzzleText.puzzles,
  detail: dailyDetail(app.context.record.puzzles.progress),
  choose: () => app.push(new MenuScene(app, puzzleText.puzzles, () => puzzleItems(app))),
});
