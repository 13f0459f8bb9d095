import path from 'node:path';
import { openGame, type App, type OpenedGame } from '../app';
import {
  attempt,
  formatTime,
  join,
  orRefusal,
  present,
  Refusal,
  say,
  sentences,
  wrapAround,
} from '../basics';
import type { Wording } from '../basics';
import {
  describeKind,
  describePlayers,
  isBetweenGames,
  isCpu,
  isOver,
  onlyHumanSeat,
  sessionText,
  shortName,
  storyOf,
  wasHelped,
} from '../game';
import type { Game, GameTypes } from '../game';
import { outcomeFor, type Outcome } from '../profile';
import type { DamagedFile, Listing, StoredGame } from '../saves';
import { Analysis, ReviewScene } from '../study';
import {
  confirm,
  directionOf,
  drawCentered,
  drawMarked,
  keysText,
  List,
  onCommand,
  onKey,
  PLAIN,
  prompt,
  REST,
} from '../terminal';
import type { KeyRow, Scene, StyledText, Window } from '../terminal';
import { menusText as text } from './text';

/** For the only person at the keyboard, in a finished game of two. */
function outcomeOf(stored: StoredGame<GameTypes>): Outcome | undefined {
  const seat = onlyHumanSeat(stored);
  return stored.over && stored.players.length > 1 && seat !== undefined
    ? outcomeFor(stored, seat)
    : undefined;
}

const FILTERS: Record<keyof typeof text.filters, (stored: StoredGame<GameTypes>) => boolean> = {
  all: () => true,
  unfinished: ({ over }) => !over,
  finished: ({ over }) => over,
  won: (stored) => outcomeOf(stored) === 'won',
  lost: (stored) => outcomeOf(stored) === 'lost',
};

/** Such as `Lost · medium · 10 moves` or `39/39 · 5 pieces`. */
function describeResult<G extends GameTypes>({ solo }: Game<G>, stored: StoredGame<G>): Wording {
  const { over, winner, players, scores = [0], setup, played, role } = stored;
  const moves = text.moveCount(played);
  if (over && solo && players.length === 1)
    return join([`${scores[0]}/${solo.maximum(setup)}`, solo.size(setup)], ' · ');
  const outcome = outcomeOf(stored) ?? (winner === null ? 'drawn' : undefined);
  const result = outcome ? text.outcomes[outcome] : text.wonBy(shortName(players[(winner ?? 1) - 1], 10));
  const cpus = players.filter(isCpu);
  const against = role ? [sessionText.kind('remote')] : cpus.length === 1 ? [describeKind(cpus[0])] : [];
  return join([over ? result : text.unfinished, ...against, moves], ' · ');
}

type Entry<G extends GameTypes> = StoredGame<G> | DamagedFile;

const KINDS = Object.keys(FILTERS) as (keyof typeof FILTERS)[];
const PREVIEW_WIDTH = 45;
const LARGEST = { width: 110, height: 32 };
/** Room for two games. */
const LIST_ROWS = 9;
const REPORT_ROWS = 12;

/** In lower case and without accents, so that `niccolo` finds Niccolò. */
const forSearch = (words: string): string => words.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** The games in the data folder, newest first, beside a picture of the selected one. */
export class GameList<G extends GameTypes> implements Scene {
  private listing: Listing<G>;
  private entries: readonly Entry<G>[] = [];
  private kind = 0;
  private words = '';
  private readonly list: List<Entry<G>>;
  /** Only the selected game is replayed, and only once. */
  private previewed: { readonly entry: Entry<G>; readonly opened: OpenedGame<G> | Refusal } | undefined;

  constructor(private readonly app: App<G>) {
    this.list = new List(app, () => this.entries, { open: (entry) => this.open(entry) });
    this.listing = app.context.library.list();
    this.filter();
  }

  title(): Wording {
    return text.savedGames;
  }

  corner(): StyledText {
    return [
      join(
        [join(['◄ ', text.filters[KINDS[this.kind]], ' ►']), ...(this.words ? [`"${this.words}"`] : [])],
        '  ',
      ),
      this.app.look.accent,
    ];
  }

  status(): StyledText | null {
    const { game } = this.app;
    const { preview } = this;
    return !preview || preview instanceof Refusal
      ? null
      : [sentences(storyOf(game, preview.match) ?? game.describeSetup(preview.match.setup)), PLAIN];
  }

  keys(): KeyRow[] {
    const { app, list } = this;
    const entry = list.selected;
    const submit = (words: string): void => {
      app.pop();
      this.filter({ words });
    };
    const search = {
      title: keysText.commands.filter,
      message: text.filterPrompt,
      verb: keysText.confirm,
      submit,
    };
    return present(
      ...list.keys(),
      entry && onKey('drop', keysText.open, list.open),
      entry && onCommand('delete', () => this.confirmDelete(entry)),
      onKey('right left', text.show, (input) =>
        this.filter({ kind: wrapAround(this.kind + directionOf(input), KINDS.length) }),
      ),
      onCommand('filter', () => app.push(prompt(app, search))),
    );
  }

  help(): Wording[] {
    return [text.listHelp];
  }

  draw(body: Window): void {
    const { context, game, look } = this.app;
    const stage = body.upTo(LARGEST.width, LARGEST.height);
    const { preview } = this;
    if (!preview) {
      const isEmpty = this.listing.games.length === 0;
      const message = isEmpty ? text.noGames(context.abbreviate(context.library.folder)) : text.noneMatch;
      return drawCentered(stage, message);
    }
    // A narrow screen has the picture under the list, if there is room for both.
    const pictureRows = preview instanceof Refusal ? REPORT_ROWS : game.thumbnailSize.height;
    const hasPicture =
      !body.isNarrow || preview instanceof Refusal || stage.height >= pictureRows + LIST_ROWS;
    const [list, picture] = body.isNarrow
      ? stage.rows([REST, hasPicture ? pictureRows : 0])
      : stage.columns([REST, PREVIEW_WIDTH], 1);
    const drawEntry = (rows: Window, entry: Entry<G>, isSelected: boolean): void => {
      const [who, how, when = ''] = this.linesOf(entry);
      drawMarked(rows.row(0), who, isSelected, look);
      const rest = rows.sub(2, 0);
      rest.write(0, rest.paragraph(1, how, 'cause' in entry ? look.bad : PLAIN), when, look.muted);
    };
    const inside = list.box(`${this.list.index + 1}/${this.entries.length}`, look.muted);
    const heightOf = (entry: Entry<G>): number =>
      2 + inside.wrap(this.linesOf(entry)[1], inside.width - 2).length;
    this.list.draw(inside, drawEntry, { heightOf, gap: 1, box: list });
    if (!(preview instanceof Refusal))
      return void (hasPicture && game.drawThumbnail(picture, preview.match, look));
    const report = picture.centered(picture.width - 4, REPORT_ROWS);
    report.paragraph(report.paragraph(0, preview.text, look.bad) + 1, text.leftInPlace);
  }

  private get preview(): OpenedGame<G> | Refusal | undefined {
    const entry = this.list.selected;
    if (entry && this.previewed?.entry !== entry)
      this.previewed = {
        entry,
        opened:
          'cause' in entry ? new Refusal(entry.cause) : attempt(() => openGame(this.app.context, entry.file)),
      };
    return entry && this.previewed?.opened;
  }

  /** Who played, how it went, and when. */
  private linesOf(entry: Entry<G>): Wording[] {
    if ('cause' in entry) return [path.basename(entry.file), text.damaged];
    return [
      describePlayers(entry.players),
      describeResult(this.app.game, entry),
      join(
        [formatTime(entry.savedAt, this.app.context.timeZone), ...(wasHelped(entry) ? [text.helped] : [])],
        ' · ',
      ),
    ];
  }

  private filter({ kind = this.kind, words = this.words } = {}): void {
    const wanted = forSearch(words).split(/\s+/).filter(Boolean);
    const hasWords = (entry: Entry<G>): boolean =>
      wanted.every((word) =>
        forSearch(say(join(this.linesOf(entry), ' '), this.app.locale.language)).includes(word),
      );
    this.entries = [...this.listing.damaged, ...this.listing.games.filter(FILTERS[KINDS[kind]])].filter(
      hasWords,
    );
    if (kind !== this.kind || words !== this.words) this.list.select(0);
    this.kind = kind;
    this.words = words;
  }

  /** The file is read again, since another terminal may have played on in it. */
  private open(entry: Entry<G>): void {
    const { app } = this;
    const opened = openGame(app.context, entry.file);
    const { match, ticket } = opened;
    if (!isOver(match) || ticket || isBetweenGames(match)) return app.routes.play(app, opened);
    app.push(new ReviewScene(app, new Analysis(app.context, match)));
  }

  private confirmDelete(entry: Entry<G>): void {
    const { app } = this;
    const { context } = app;
    const choose = (): void => {
      // The record takes the game's result first, since the file may be all that holds it.
      context.record.results.adopt(this.listing.games);
      app.perform(orRefusal(context.library.remove(entry)), (failure) => {
        this.listing = context.library.list();
        this.filter();
        if (failure) throw failure;
      });
    };
    const what = join(this.linesOf(entry), ', ');
    const question =
      'cause' in entry
        ? text.deleteFile(path.basename(entry.file))
        : sentences(text.deleteGame(what), entry.over && text.resultStays);
    confirm(this.app, question, { label: text.delete, choose });
  }
}
