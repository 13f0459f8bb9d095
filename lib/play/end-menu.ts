import {
  drawPortrait,
  newMatch,
  ratingNews,
  rematchAction,
  robotNews,
  robotOutplayed,
  robotsText,
  type App,
  type Context,
  type RunningGame,
} from '../app';
import { join, present, sentences, type Text, type Wording } from '../basics';
import {
  champion,
  describeSeries,
  isCpu,
  isHuman,
  onlyHumanSeat,
  PORTRAIT,
  robotAmong,
  robotKind,
  robotName,
  sessionText,
  shortName,
  stateOf,
  storyOf,
  tallyOf,
} from '../game';
import type { GameTypes, Match, Robot } from '../game';
import type { Handle } from '../runner';
import { Analyser, Analysis, opponentTotals, ReviewScene, statisticsText } from '../study';
import { fingerGap, BOLD, Menu, REST, unlisted } from '../terminal';
import type { KeyRow, MenuItem, ReactionTime, StyledText, Window } from '../terminal';
import { openPauseMenu } from './pause';
import { needsNextGame, saveToResume } from './saving';
import { playText as text } from './text';

const TALLY_NAME_WIDTH = 12;

export function describeTally<G extends GameTypes>(match: Match<G>): Wording | undefined {
  if (!match.series) return undefined;
  const { wins, draws, firstTo } = tallyOf(match);
  const [first, second] = match.players.map((player) => shortName(player, TALLY_NAME_WIDTH));
  const notes = present(draws > 0 && text.draws(draws), firstTo && describeSeries(firstTo));
  return join([`${first} [${wins.join('-')}] ${second}`, ...notes], ', ');
}

interface News {
  /** Set if there is something to celebrate. */
  readonly title?: Text;
  readonly words?: Text;
  /** The robot to offer a game against. */
  readonly next?: Robot;
}

function soloNews<G extends GameTypes>(
  { game: { solo }, record: { results } }: Context<G>,
  match: Match<G>,
): News {
  const { id, setup, assists } = match;
  const score = stateOf(match).scores?.[0] ?? 0;
  if (!solo || assists.includes('cpu') || score === 0) return {};
  if (score === solo.maximum(setup)) return { title: text.perfect, words: text.perfectWords };
  if (!results.resultOf(match)) return {};
  const others = results.solo.filter(
    (other) => other.id !== id && solo.size(other.setup).en === solo.size(setup).en,
  );
  const isBest = others.length > 0 && others.every(({ scores = [0] }) => scores[0] < score);
  return isBest ? { title: text.newBest, words: text.newBest } : {};
}

function robotWin<G extends GameTypes>(context: Context<G>, match: Match<G>): News {
  const { results } = context.record;
  const robot = robotOutplayed(context, match);
  const words = robotNews(context, match);
  if (!robot || !results.resultOf(match)?.rated) return { words };
  return { title: robotsText.isBeaten(robotName(robot.id)), words, next: results.nextRobot };
}

function versusNews<G extends GameTypes>(context: Context<G>, match: Match<G>): News {
  const { players } = match;
  const rating = players.some(isCpu) && ratingNews(context, match);
  const robot = robotWin(context, match);
  const winner = champion(tallyOf(match));
  if (winner !== undefined) {
    const words = sentences(text.winsSeries(shortName(players[winner])), rating, robot.words);
    return { ...robot, title: text.seriesOver, words };
  }
  if (robot.words) return { ...robot, words: sentences(rating, robot.words) };
  const beatLevel =
    onlyHumanSeat(match) === stateOf(match).winner && players.some(({ kind }) => kind === 'level');
  const level = beatLevel && opponentTotals(context).nextLevel;
  return rating || level
    ? { words: sentences(rating, level && statisticsText.tryLevel(sessionText.kind(level))) }
    : {};
}

/** A game against another robot, on the terms of `match`. */
function gameAgainst<G extends GameTypes>(context: Context<G>, robot: Robot, match: Match<G>): Match<G> {
  const { setup, players, series, policy } = match;
  const { timeControl, fair } = policy;
  const seats = players.map((player) =>
    isHuman(player) ? { name: player.name } : { kind: robotKind(robot) },
  );
  return newMatch(context, { setup, starter: 'random', timeControl, fair, firstTo: series?.firstTo }, seats);
}

/** The menu beside a game's final position. It uses letters, so a move typed too late cannot select anything in it. */
export class EndMenu<G extends GameTypes> {
  private readonly match: Match<G>;
  /** The usual one, and the one for when the other player has asked for a rematch. */
  private readonly menus: { readonly usual: Menu; readonly asked: Menu };
  private readonly handle: Handle<G>;
  private readonly analyser: Analyser<G>;

  private readonly justShown: ReactionTime;
  private readonly news: News;
  /** Whether there was no room for it when it was last drawn. Its keys are then on the bottom line. */
  private isHidden = false;

  constructor(
    private readonly app: App<G>,
    running: RunningGame<G>,
  ) {
    const { handle } = running;
    const { match } = handle;
    const analysis = new Analysis(app.context, match);
    const again =
      match.players.length === 1
        ? text.playAgain
        : champion(tallyOf(match)) === undefined
          ? text.rematch
          : text.newSeries;
    const toMenu = (): void => app.routes.menu(app);
    this.news = (match.players.length === 1 ? soloNews : versusNews)(app.context, match);
    const { next } = this.news;
    const items = present<MenuItem>(
      {
        command: 'again',
        label: again,
        choose: () => app.onceSafe(() => handle.act(rematchAction(app.context, match))),
      },
      next &&
        !needsNextGame(running) && {
          command: 'playOn',
          label: text.playRobot(robotName(next.id)),
          choose: () => {
            app.routes.play(app, { match: gameAgainst(app.context, next, match) });
            // There will be no room for its portrait and habit either.
            if (this.isHidden) app.inform(robotsText.introduce(next));
          },
        },
      { command: 'review', label: text.review, choose: () => app.push(new ReviewScene(app, analysis)) },
      {
        command: 'menu',
        label: text.menu,
        choose: () => (needsNextGame(running) ? saveToResume(app, running, toMenu) : toMenu()),
      },
      {
        command: 'quit',
        label: running.autosave ? text.saveOrQuit : text.moreChoices,
        choose: () => openPauseMenu(app, running),
      },
    );
    const isWatching = running.link && handle.ownSeat === undefined;
    this.match = match;
    this.handle = handle;
    // The key that asks for a rematch also accepts one, since both players may press it at about the same time.
    const answers: MenuItem[] = [
      { ...items[0], label: text.acceptRematch },
      { command: 'delete', label: text.declineRematch, choose: () => handle.act({ type: 'no' }) },
    ];
    this.menus = {
      usual: new Menu(app, isWatching || running.allowsRematch?.() === false ? items.slice(1) : items, -1),
      asked: new Menu(app, [...answers, ...items.slice(1, -1)], -1),
    };

    // The player's own moves are reviewed meanwhile, for the record and for a review that opens at once.
    this.analyser = new Analyser(app, analysis, { ownMovesOnly: true });
    this.justShown = app.guard.reactionTime().start();
  }

  enter(): void {
    if (this.match.players.some(isHuman)) this.analyser.start();
  }

  leave(): void {
    this.analyser.stop();
  }

  status(): StyledText {
    const { game, look } = this.app;
    return [sentences(storyOf(game, this.match), this.news.words), this.news.title ? look.good : look.accent];
  }

  keys(): KeyRow[] {
    const { menu, handle } = this;
    return present(
      unlisted('up down left right next previous first last drop 0-9', () => this.justShown.isRunning),
      handle.question && unlisted('yes', menu.items[0].choose),
      ...(this.isHidden ? menu.commandKeys(true) : menu.keys()).filter(({ on }) => on[0] !== 'quit'),
    );
  }

  private get menu(): Menu {
    return this.handle.question ? this.menus.asked : this.menus.usual;
  }

  draw(panel: Window): void {
    const { menu, match, news } = this;
    const { look } = this.app;
    const isSolo = match.players.length === 1;
    this.isHidden = panel.isNarrow && panel.height <= menu.items.length;
    if (this.isHidden) return;
    // Spaced out for a finger, the menu leaves room for the tally only in the title.
    const gap = isSolo ? 0 : fingerGap(panel, menu.items.length, 1);
    const robot = onlyHumanSeat(match) === undefined ? undefined : robotAmong(this.app.game, match.players);
    // A portrait takes the tally's place too. The panel's border takes two rows at most.
    const portrait = panel.height - 2 >= menu.items.length + PORTRAIT.height ? robot : undefined;
    const title = isSolo || panel.isNarrow ? text.gameOver : text.tally;
    const inside = panel.panel(
      news.title ?? (gap || portrait ? join([title, tallyOf(match).wins.join('-')], ', ') : title),
      news.title ? look.good : look.accent,
    );
    if (gap) return menu.draw(inside.centered(menu.width(inside), 2 * menu.items.length - 1), undefined, gap);
    const banner = news.title ? ['*  *  *  *  *  *  *'] : [];
    const spare = inside.height - menu.items.length;
    if (portrait) {
      const [top, choices] = inside.rows([spare, REST]);
      drawPortrait(top.centered(PORTRAIT.width, PORTRAIT.height), portrait, look);
      return menu.draw(choices.centered(menu.width(inside), choices.height));
    }
    const headingRows = spare < 2 ? 0 : Math.min(isSolo ? 2 * banner.length : 3, spare);
    const [heading, choices] = inside
      .centered(menu.width(inside), headingRows + menu.items.length)
      .rows([headingRows, REST]);
    menu.draw(choices);
    if (headingRows === 0) return;
    if (isSolo) return banner.forEach((stars) => heading.center(0, stars, look.good));
    match.players.forEach(({ name }, seat) => {
      const [, label, wins] = heading.row(seat).columns([2, REST, 3, 1]);
      label.write(0, 0, name, BOLD);
      wins.right(0, String(tallyOf(match).wins[seat]), look.accent);
    });
  }
}
