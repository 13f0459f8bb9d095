import type { App } from '../app/app';
import type { RunningGame } from '../app/running-game';
import { attempt, Refusal } from '../basics/refusal';
import { join, sentences, type Text, type Wording } from '../basics/text';
import { stateOf, tallyOf, type Match } from '../game/match';
import { shortName } from '../game/names';
import { isCpu, isHuman } from '../game/player';
import type { GameTypes } from '../game/rules';
import { champion } from '../game/series';
import { storyOf } from '../game/story';
import { sessionText } from '../game/text';
import { nextLevel, soloGames } from '../study/record/statistics';
import { Analyser } from '../study/review/analyser';
import { Analysis } from '../study/review/analysis';
import { ReviewScene } from '../study/review/review';
import { learnText } from '../study/text';
import { REST } from '../terminal/drawing/layout';
import { BOLD } from '../terminal/drawing/style';
import type { StyledText, Window } from '../terminal/drawing/window';
import type { Input, KeyHint } from '../terminal/widgets/keymap';
import { LATE_MOVE_MS, Menu, type MenuItem } from '../terminal/widgets/menu';
import { openPauseMenu } from './pause';
import { needsNextGame, saveToResume } from './saving';
import { playText as text } from './text';

const TALLY_NAME_WIDTH = 12;

export function describeTally<G extends GameTypes>(match: Match<G>): Wording | undefined {
  if (!match.series) return undefined;
  const { wins, draws, firstTo } = tallyOf(match);
  const [first, second] = match.players.map((player) => shortName(player, TALLY_NAME_WIDTH));
  const notes = [...(draws > 0 ? [text.draws(draws)] : []), ...(firstTo ? [text.firstTo(firstTo)] : [])];
  return join([`${first} [${wins.join('-')}] ${second}`, ...notes], ', ');
}

/** Something to celebrate, or to try next. */
function goodNews<G extends GameTypes>(
  { game, context }: App<G>,
  match: Match<G>,
): { title?: Text; words?: Text } {
  const { players, setup, assists } = match;
  const winner = champion(tallyOf(match));
  if (players.length > 1 && winner !== undefined)
    return { title: text.seriesOver, words: text.winsSeries(shortName(players[winner])) };
  const shelf = attempt(() => context.library.list());
  const games = shelf instanceof Refusal ? [] : shelf.games;
  if (players.length > 1) {
    const level =
      players.some((player, seat) => isHuman(player) && seat === stateOf(match).winner) &&
      players.some(isCpu) &&
      nextLevel(game, games);
    return { words: level ? learnText.tryLevel(sessionText.kind(level)) : undefined };
  }
  const score = stateOf(match).scores?.[0] ?? 0;
  if (!game.solo || assists.includes('cpu') || score === 0) return {};
  if (score === game.solo.maximum(setup)) return { title: text.perfect, words: text.perfectWords };
  // This game is among them.
  const rivals = soloGames(games).filter(
    (other) => JSON.stringify(game.solo?.size(other.setup)) === JSON.stringify(game.solo?.size(setup)),
  );
  const best = rivals.length > 1 && rivals.filter(({ scores = [0] }) => scores[0] >= score).length === 1;
  return best ? { title: text.newBest, words: text.newBest } : {};
}

/** What follows a game, beside the final position. Its keys are no moves, so a late one chooses nothing. */
export class Ending<G extends GameTypes> {
  private readonly match: Match<G>;
  private readonly menu: Menu;
  private readonly analyser: Analyser<G>;
  private readonly news: ReturnType<typeof goodNews>;
  private readonly shownAt: number;

  constructor(
    private readonly app: App<G>,
    running: RunningGame<G>,
  ) {
    const { handle } = running;
    const { match } = handle;
    const analysis = new Analysis(app.context, match, app.context.surroundings.now());
    const again =
      match.players.length === 1
        ? text.playAgain
        : champion(tallyOf(match)) === undefined
          ? text.rematch
          : text.newSeries;
    const toMenu = (): void => app.routes.menu(app);
    const items: MenuItem[] = [
      { command: 'again', label: again, choose: () => app.onceSafe(() => handle.act({ type: 'rematch' })) },
      { command: 'review', label: text.review, choose: () => app.push(new ReviewScene(app, analysis)) },
      {
        command: 'menu',
        label: text.menu,
        choose: () => (needsNextGame(running) ? saveToResume(app, running, toMenu) : toMenu()),
      },
      { command: 'quit', label: text.saveOrQuit, choose: () => openPauseMenu(app, running) },
    ];
    this.match = match;
    this.menu = new Menu(app, running.link && handle.ownSeat === undefined ? items.slice(1) : items, -1);
    // The player's own moves are reviewed meanwhile, for the record and for a review that opens at once.
    this.analyser = new Analyser(app, analysis, {
      wanted: () => match.players.some(isHuman) && !analysis.ownMovesKnown,
    });
    this.news = goodNews(app, match);
    this.shownAt = app.device.now();
  }

  enter(): void {
    this.analyser.start();
  }

  leave(): void {
    this.analyser.stop();
  }

  status(): StyledText {
    const { game, look } = this.app;
    return [sentences(storyOf(game, this.match), this.news.words), this.news.title ? look.good : look.accent];
  }

  hints(): KeyHint[] {
    return this.menu.hints();
  }

  keys(): KeyHint[] {
    return this.menu.items.flatMap(({ command, label }) =>
      command ? [this.app.keyRow([command], label)] : [],
    );
  }

  press(input: Input): boolean {
    const named = this.menu.items.some(({ command }) => command === input.command);
    const late = !named && input.command !== 'help' && this.app.device.now() - this.shownAt < LATE_MOVE_MS;
    return late || this.menu.press(input);
  }

  draw(panel: Window): void {
    const { menu, match, news } = this;
    const { look } = this.app;
    const isSolo = match.players.length === 1;
    const inside = panel.box(
      news.title ?? (isSolo ? text.gameOver : text.tally),
      news.title ? look.good : look.accent,
    );
    const banner = news.title ? ['*  *  *  *  *  *  *'] : [];
    const headingRows = Math.min(isSolo ? 2 * banner.length : 3, inside.height - menu.items.length);
    const [heading, choices] = inside
      .centered(menu.width(inside), headingRows + menu.items.length)
      .rows([headingRows, REST]);
    menu.draw(choices);
    if (isSolo) return banner.forEach((stars) => heading.center(0, stars, look.good));
    match.players.forEach(({ name }, seat) => {
      const [, label, wins] = heading.row(seat).columns([2, REST, 3, 1]);
      label.write(0, 0, name, BOLD);
      wins.right(0, String(tallyOf(match).wins[seat]), look.accent);
    });
  }
}
