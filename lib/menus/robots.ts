import { drawRobot, robotsText, type App } from '../app';
import { join, t, type Wording } from '../basics';
import { nameAndLevel, PORTRAIT, robotKind, robotName, type GameTypes, type Robot } from '../game';
import { buttonField, fingerGap, keysText, List, onKey, PLAIN, REST, unlisted } from '../terminal';
import type { FormField, KeyRow, Scene, StyledText, Window } from '../terminal';

const WIDTH = 56;
const CARD_ROWS = PORTRAIT.height + 2;
/** The mark of the selected row with its number, a name, and a rating. */
const [NUMBER_WIDTH, NAME_WIDTH, RATING_WIDTH] = [5, 12, 5];

const text = {
  meet: t('Or choose a robot', 'Oppure scegli un robot'),
  play: t('play', 'gioca'),
  next: t('next', 'prossimo'),
  help: t(
    'Each robot is a program that plays at its rating, with a habit that you can watch for and turn against it. You may play any of them. One is beaten once you win a rated game against it, without hints or undo. The game has the terms of the form that led here.',
    "Ogni robot è un programma che gioca al livello del suo Elo, con un'abitudine che puoi osservare e sfruttare. Puoi sfidarli in qualsiasi ordine. Uno è battuto quando vinci contro di lui una partita che vale per l'Elo, senza consigli né mosse annullate. La partita ha le condizioni scelte nella schermata precedente.",
  ),
};

export interface RobotGame {
  /** The terms on which it would be played. */
  describe(): Wording;
  start(robot: Robot): void;
}

/** The robots from the weakest, under the portrait and habit of the selected one. */
class RobotsScene<G extends GameTypes> implements Scene {
  private readonly list: List<Robot>;
  private readonly beaten: ReadonlySet<string>;
  private readonly next: Robot | undefined;
  private readonly terms: Wording;
  /** The robot whose portrait is on the screen. */
  private shown: Robot | undefined;

  constructor(
    private readonly app: App<G>,
    private readonly robots: readonly Robot[],
    private readonly game: RobotGame,
  ) {
    const { results } = app.context.record;
    this.beaten = results.robotsBeaten;
    this.next = results.nextRobot;
    this.terms = game.describe();
    // A finger cannot hover, so its first tap only shows the robot.
    const open = (robot: Robot): void =>
      robot === this.shown ? game.start(robot) : app.guard.expectAnotherClick();
    this.list = new List(app, () => robots, { open });
    this.list.select(this.next ? robots.indexOf(this.next) : robots.length - 1);
  }

  title(): Wording {
    return robotsText.robots;
  }

  status(): StyledText {
    return [this.terms, this.app.look.muted];
  }

  help(): Wording[] {
    return [text.help];
  }

  keys(): KeyRow[] {
    const { app, list, robots } = this;
    return [
      ...list.keys(),
      onKey(`drop 1-${robots.length}`, text.play, ({ key, command }) => {
        const robot = command === 'drop' ? this.selected : robots[Number(key) - 1];
        if (!robot) return false;
        if (command !== 'drop') app.guard.ignoreNextEnter();
        return this.game.start(robot);
      }),
    ];
  }

  draw(body: Window): void {
    const { robots, selected } = this;
    const { look } = this.app;
    const gap = fingerGap(body, robots.length, CARD_ROWS + 2);
    const [card, box] = body
      .upTo(WIDTH, CARD_ROWS + robots.length + gap * (robots.length - 1) + 2)
      .rows([CARD_ROWS, REST]);
    const title = nameAndLevel({ ...robotKind(selected), name: robotName(selected.id) });
    drawRobot(card.box(title, look.muted), selected, look);
    card.onClick(() => this.game.start(selected));
    this.shown = selected;
    const inside = box.box(robotsText.progress(this.beaten.size, robots.length), look.muted);
    this.list.draw(inside, (...row) => this.drawRow(...row), { box, gap });
  }

  private drawRow(row: Window, robot: Robot, isSelected: boolean, index: number): void {
    const { look } = this.app;
    const style = isSelected ? { ...look.accent, inverse: true } : PLAIN;
    const [label, mark] = row.columns([NUMBER_WIDTH + NAME_WIDTH + RATING_WIDTH + 1, REST]);
    const [number, name, rating] = label.fill(style).columns([NUMBER_WIDTH, NAME_WIDTH, RATING_WIDTH]);
    number.write(0, 0, `${isSelected ? '►' : ' '} ${index + 1}`, isSelected ? style : look.accent);
    name.write(0, 0, robotName(robot.id), style);
    rating.right(0, String(robot.rating), style);
    if (this.beaten.has(robot.id)) mark.write(1, 0, robotsText.beaten, look.good);
    else if (robot === this.next) mark.write(1, 0, text.next, look.muted);
  }

  private get selected(): Robot {
    return this.robots[this.list.index];
  }
}

/** The row of a form that opens the robots' screen. */
export function robotsField<G extends GameTypes>(
  app: App<G>,
  robots: readonly Robot[],
  game: RobotGame,
): FormField {
  const open = (): void => app.push(new RobotsScene(app, robots, game));
  const progress = robotsText.progress(app.context.record.results.robotsBeaten.size, robots.length);
  return {
    ...buttonField(text.meet, () => join([progress, '...']), open),
    keys: [onKey('drop', keysText.open, open), unlisted('right', open)],
  };
}
