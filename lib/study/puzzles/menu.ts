import { range } from '../../basics/numbers';
import { PUZZLE_LEVELS } from '../../game/puzzle';
import { attempt, Refusal } from '../../basics/refusal';
import type { GameTypes } from '../../game/rules';
import type { Arguments } from '../../game/options';
import { currentProgress, dueChallenges, freshChallenge, namedChallenge } from './challenges';
import type { Progress } from '../record/progress';
import { keysText } from '../../terminal/widgets/text';
import { learnText as text } from '../text';
import { join, type Wording } from '../../basics/text';
import { whileBusy } from '../../terminal/widgets/busy';
import { prompt } from '../../terminal/widgets/dialog';
import type { MenuItem } from '../../terminal/widgets/menu';
import type { App } from '../../app/app';
import { PuzzleScene } from './scene';
import { Choices } from '../../app/choices';
import { MenuScene } from '../../app/menu-scene';

const LEVELS = range(PUZZLE_LEVELS).map((index) => String(index + 1));

const dailyDetail = ({ solvedToday, streak }: Progress): Wording =>
  join([solvedToday ? text.dailySolved : text.dailyOpen, ...(streak > 0 ? [text.streak(streak)] : [])], ', ');

function puzzleItems<G extends GameTypes>(app: App<G>): MenuItem[] {
  const { context } = app;
  const progress = currentProgress(context);
  const due = attempt(() => dueChallenges(context));
  const [firstDue, ...queue] = due instanceof Refusal ? [] : due;
  /** `show` takes the place of the form or prompt that asked, if one did. */
  const fresh = (args: Arguments, show: 'push' | 'replace'): void =>
    whileBusy(app, text.making, freshChallenge(context, args), (challenge) =>
      app[show](new PuzzleScene(app, challenge, { args })),
    );
  const named = (name: string, show: 'push' | 'replace'): void =>
    whileBusy(app, text.making, namedChallenge(context, name), (challenge) => {
      if (challenge instanceof Refusal) throw challenge;
      app[show](new PuzzleScene(app, challenge, {}));
    });
  const chooseLevel = (): void => {
    const choices = new Choices(app, 'puzzle');
    const fields = [
      choices.field('level', text.levelField, LEVELS, String),
      ...choices.setupFields(({ shapesPuzzles }) => shapesPuzzles),
    ];
    choices.open(text.chooseLevel, fields, (args) => fresh(args, 'replace'));
  };
  const askId = (): void =>
    app.push(
      prompt(app, {
        title: text.byId,
        message: text.idPrompt,
        verb: keysText.open,
        selectable: true,
        submit: (id) => named(id, 'replace'),
      }),
    );
  return [
    {
      label: text.nextPuzzle,
      detail: text.rating(progress.rating, progress.level),
      choose: () => fresh({}, 'push'),
    },
    { label: text.daily, detail: dailyDetail(progress), choose: () => named('daily', 'push') },
    {
      label: text.myMistakes,
      detail: firstDue && text.dueCount(queue.length + 1),
      choose: () =>
        due instanceof Refusal
          ? app.warn(due.text)
          : firstDue
            ? app.push(new PuzzleScene(app, firstDue, { queue }))
            : app.inform(text.nothingDue),
    },
    { label: text.chooseLevel, choose: chooseLevel },
    { label: text.byId, choose: askId },
  ];
}

/** The main menu's entry. It is there even if the record cannot be read, and then says why when it is chosen. */
export function puzzlesItem<G extends GameTypes>(app: App<G>): MenuItem {
  const progress = attempt(() => currentProgress(app.context));
  return {
    label: text.puzzles,
    detail: progress instanceof Refusal ? undefined : dailyDetail(progress),
    choose: () =>
      progress instanceof Refusal
        ? app.warn(progress.text)
        : app.push(new MenuScene(app, text.puzzles, () => puzzleItems(app))),
  };
}
