import { Choices, MenuScene, type App } from '../../app';
import { attempt, join, range, Refusal, t, type Text, type Wording } from '../../basics';
import { optionsWith, PUZZLE_LEVELS, type GameTypes } from '../../game';
import { keysText, prompt, whileBusy, type MenuItem } from '../../terminal';
import { namedPuzzle, notationOf, parseRequest } from './posed';
import { currentProgress, type Progress } from './progress';
import { retriesOf } from './retries';
import { endlessPuzzles, openFreshPuzzle, openRetries } from './sets';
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

const dailyDetail = ({ solvedToday, streak }: Progress): Wording =>
  join(
    [solvedToday ? text.dailySolved : text.dailyOpen, ...(streak > 0 ? [puzzleText.streak(streak)] : [])],
    ', ',
  );

function openNamed<G extends GameTypes>(app: App<G>, name: string, placing: 'push' | 'replace'): void {
  const setup = app.game.setupOf({});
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
    ...choices.setupFields(optionsWith(app.game, 'shapesPuzzles')),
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
  const retries = attempt(() => retriesOf(app.context));
  if (retries instanceof Refusal) return { label, choose: () => app.warn(retries.text) };
  const { due, later } = retries;
  if (due.length > 0)
    return { label, detail: puzzleText.dueCount(due.length), choose: () => openRetries(app, due) };
  if (later.length === 0) return { label, choose: () => app.inform(puzzleText.nothingDue) };
  return {
    label,
    detail: text.laterCount(later.length),
    choose: () => app.inform(puzzleText.nextRetry(later[0].from)),
  };
}

function puzzleItems<G extends GameTypes>(app: App<G>): MenuItem[] {
  const progress = currentProgress(app.context);
  return [
    {
      label: text.forMe,
      detail: puzzleText.rating(progress.rating, progress.level),
      choose: () => openFreshPuzzle(app, { setup: app.game.setupOf({}) }),
    },
    { label: text.daily, detail: dailyDetail(progress), choose: () => openNamed(app, 'daily', 'push') },
    retriesItem(app),
    { label: text.choose, choose: () => askThemeAndLevel(app) },
    { label: text.byId, choose: () => askId(app) },
  ];
}

/** The main menu's entry. It is there even if the record cannot be read, and then says why when it is chosen. */
export function puzzlesItem<G extends GameTypes>(app: App<G>): MenuItem {
  const label = puzzleText.puzzles;
  const progress = attempt(() => currentProgress(app.context));
  if (progress instanceof Refusal) return { label, choose: () => app.warn(progress.text) };
  return {
    label,
    detail: dailyDetail(progress),
    choose: () => app.push(new MenuScene(app, label, () => puzzleItems(app))),
  };
}
