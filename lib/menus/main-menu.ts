import { findContinuation, MenuScene, newMatch, openGame, runUnsaved } from '../app';
import type { App, Continuation } from '../app';
import { attempt, join, present, Refusal, type Text, type Wording } from '../basics';
import { describePlayers, type GameTypes } from '../game';
import { onlineItem } from '../online/menu';
import { PlayScene } from '../play/play';
import type { Listing } from '../saves';
import { courseItem, dailyGameItem, puzzlesItem, StatisticsScene, statisticsText, todayItem } from '../study';
import { helpScene, onCommand, type KeyRow, type MenuItem, type StyledText } from '../terminal';
import { GameList } from './game-list';
import { openEmptyBoard, openNewGame, type NewGameForm } from './new-game';
import { ProfilesScene, profilesText } from './profiles';
import { settingsScene } from './settings';
import { menusText as text } from './text';

const newGameItem = <G extends GameTypes>(
  app: App<G>,
  label: Wording,
  form: NewGameForm,
  detail?: Wording,
): MenuItem => ({ label, detail, choose: () => openNewGame(app, label, form) });

/** The keys of a new game, from the scene that states them. */
function keysOfAGame<G extends GameTypes>(app: App<G>): KeyRow[] {
  const handle = runUnsaved(
    app.context,
    newMatch(app.context, { setup: app.context.usualSetup, starter: 0 }),
  );
  return app.keysOf(new PlayScene(app, { handle }));
}

const moreItems = <G extends GameTypes>(app: App<G>): MenuItem[] =>
  present<MenuItem>(
    { label: text.savedGames, choose: () => app.push(new GameList(app)) },
    { label: statisticsText.statistics, choose: () => app.push(new StatisticsScene(app)) },
    ...app.ownScreens.map(({ label, open, due }) => !due && { label, choose: () => app.push(open(app)) }),
    { label: text.board, choose: () => openEmptyBoard(app) },
    newGameItem(app, text.watch, 'watch'),
    { label: text.settings, choose: () => app.push(settingsScene(app)) },
    { label: text.help, choose: () => app.push(helpScene(app, app.game.rulebook, keysOfAGame(app))) },
    app.context.surroundings.profiles && {
      label: profilesText.profiles,
      detail: profilesText.forEach,
      choose: () => app.push(new ProfilesScene(app)),
    },
  );

export class MainMenu<G extends GameTypes> extends MenuScene<G> {
  private remark: StyledText | null = null;

  constructor(app: App<G>) {
    super(app, '', () => this.listItems());
    if (app.game.puzzles) this.menu.firstNumber = 0;
  }

  status(): StyledText | null {
    return this.remark;
  }

  override keys(): KeyRow[] {
    // In a club it leads back to the lobby, as from any other scene.
    const { app } = this;
    return present(...super.keys(), app.context.ownsMachine && onCommand('quit', () => app.pop()));
  }

  help(): readonly Wording[] {
    return this.app.game.rulebook;
  }

  private listItems(): MenuItem[] {
    const { app } = this;
    const { continuation, games } = this.readSaves();
    const resume = {
      label: text.continue,
      detail: this.describe(continuation),
      needsDetail: continuation.game !== undefined,
      choose: () => this.resume(),
    };
    const cpu = newGameItem(app, text.playerVsCpu, 'cpu', text.atYourLevel);

    // The results of a record's first saves must not depend on those saves being kept.
    const { results } = app.context.record;
    if (!results.journal.exists) results.adopt(games);
    const play = app.game.solo
      ? [newGameItem(app, text.solo, 'solo'), newGameItem(app, text.playerVsPlayer, 'people'), cpu, resume]
      : [newGameItem(app, text.newGame, 'people', text.twoPlayers), resume, cpu];
    return present<MenuItem>(
      app.game.puzzles && todayItem(app),
      ...play,
      app.game.puzzles && puzzlesItem(app),
      app.context.ownsMachine && onlineItem(app, games),
      app.game.puzzles?.describeDailyResult && dailyGameItem(app),
      app.game.course && courseItem(app),
      {
        label: text.more,
        detail: text.moreDetail,
        choose: () => app.push(new MenuScene(app, text.more, () => moreItems(app))),
      },
      app.context.surroundings.profiles?.areSeveral && {
        command: 'position',
        label: profilesText.change,
        detail: profilesText.youAre(app.context.profile.ownName),
        choose: () => app.push(new ProfilesScene(app)),
      },
    );
  }

  /** Reads the data folder as it is now, since another terminal may be at work in it. */
  private readSaves(): { continuation: Continuation<G> } & Pick<Listing<G>, 'games'> {
    const { context, look } = this.app;
    const listed = attempt(() => context.library.list());
    const listing =
      listed instanceof Refusal ? { games: [], damaged: [{ file: '', cause: listed.text }] } : listed;
    const continuation = findContinuation(context, listing);
    const problem = continuation.problem ?? listing.damaged[0]?.cause;
    const isNewcomer =
      context.game.course && listing.games.length === 0 && !context.record.puzzles.journal.exists;
    if (problem) this.remark = [problem, look.bad];
    else if (!continuation.game && isNewcomer) this.remark = [text.welcome(0), look.accent];
    else this.remark = continuation.passedOver ? [text.seeOthers, look.muted] : null;
    return { continuation, games: listing.games };
  }

  private describe({ game, legacyFile }: Continuation<G>): Wording {
    if (!game) return text.noneUnfinished;
    return join([
      legacyFile ? `${legacyFile}: ` : '',
      describePlayers(game.players),
      ', ',
      text.moveCount(game.played),
    ]);
  }

  private resume(): void {
    const { app } = this;
    const { game, problem } = this.readSaves().continuation;
    if (game) return app.routes.play(app, openGame(app.context, game.file));
    this.enter();
    app.warn(problem ?? this.placesSearched());
  }

  private placesSearched(): Text {
    const { context } = this.app;
    if (!context.ownsMachine) return text.nothingToContinue([]);
    const legacyFiles = context.legacy ? [`./${context.legacy.fileName}`] : [];
    return text.nothingToContinue([...legacyFiles, context.abbreviate(context.library.folder)]);
  }
}
