import path from 'node:path';
import { openGame, type App, type OpenedGame } from '../app';
import { attempt, clamp, formatTime, join, orRefusal, Refusal, say, sentences, wrapAround } from '../basics';
import type { Wording } from '../basics';
import { describePlayers, isBetweenGames, isOver, storyOf, wasHelped, type GameTypes } from '../game';
import type { DamagedFile, Listing, StoredGame } from '../saves';
import { Results } from '../study/record/results';
import { Analysis } from '../study/review/analysis';
import { ReviewScene } from '../study/review/review';
import {
  BOLD,
  confirm,
  enterHint,
  escapeHint,
  keysText,
  PLAIN,
  prompt,
  REST,
  scrollStart,
  stepSelection,
  wheelSteps,
} from '../terminal';
import type { Help, Input, KeyHint, Scene, StyledText, Window } from '../terminal';
import { describeResult, FILTERS } from './game-rows';
import { menusText as text } from './text';

type Entry<G extends GameTypes> = StoredGame<G> | DamagedFile;

const KINDS = Object.keys(FILTERS) as (keyof typeof FILTERS)[];
const PREVIEW_WIDTH = 45;
const LARGEST = { width: 110, height: 32 };
const ROWS_PER_ENTRY = 3;

/** In lower case and without accents, so that `niccolo` finds Niccolò. */
const forSearch = (words: string): string => words.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** The games in the data folder, newest first, beside a picture of the selected one. */
export class GameList<G extends GameTypes> implements Scene {
  private listing: Listing<G>;
  private entries: readonly Entry<G>[] = [];
  private kind = 0;
  private words = '';
  private selected = 0;
  private first = 0;
  /** Only the selected game is replayed, and only once. */
  private previewed: { readonly entry: Entry<G>; readonly opened: OpenedGame<G> | Refusal } | undefined;

  constructor(private readonly app: App<G>) {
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

  hints(): KeyHint[] {
    const { app } = this;
    const actions: KeyHint[] = [['↑↓', keysText.choose], enterHint(keysText.open), ...app.hint('delete')];
    const kinds: KeyHint = ['←→', text.show, { key: 'right', command: 'right' }];
    return [...(this.entries.length > 0 ? actions : []), kinds, ...app.hint('filter'), escapeHint()];
  }

  help(): Help {
    return { paragraphs: [text.listHelp] };
  }

  press(input: Input): boolean {
    const { app } = this;
    const { command } = input;
    const entry = this.entries[this.selected];
    const stepped = entry ? stepSelection(this.selected, this.entries.length, input) : null;
    if (stepped !== null) this.selected = stepped;
    else if (command === 'left' || command === 'right')
      this.filter({ kind: wrapAround(this.kind + (command === 'left' ? -1 : 1), KINDS.length) });
    else if (command === 'filter') {
      const submit = (words: string): void => {
        app.pop();
        this.filter({ words });
      };
      app.push(
        prompt(app, {
          title: keysText.commands.filter,
          message: text.filterPrompt,
          verb: keysText.confirm,
          submit,
        }),
      );
    } else if (entry && command === 'delete') this.confirmDelete(entry);
    else if (entry && command === 'drop') this.open(entry);
    else return false;
    return true;
  }

  draw(body: Window): void {
    const { context, game, look } = this.app;
    const stage = body.centered(Math.min(body.width, LARGEST.width), Math.min(body.height, LARGEST.height));
    const { preview } = this;
    if (!preview) {
      const isEmpty = this.listing.games.length === 0;
      const message = isEmpty ? text.noGames(context.abbreviate(context.library.folder)) : text.noneMatch;
      const lines = stage.wrap(message, stage.width - 4).slice(0, 8);
      return lines.forEach((line, y) => stage.centered(stage.width, lines.length).center(y, line));
    }
    const [list, picture] = stage.columns([REST, PREVIEW_WIDTH], 1);
    this.drawList(list.box(`${this.selected + 1}/${this.entries.length}`, look.muted));
    if (!(preview instanceof Refusal)) return game.drawThumbnail(picture, preview.match, look);
    const report = picture.centered(picture.width - 4, 12);
    report.paragraph(report.paragraph(0, preview.text, look.bad) + 1, text.leftInPlace);
  }

  private get preview(): OpenedGame<G> | Refusal | undefined {
    const entry = this.entries[this.selected];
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
      join([formatTime(entry.savedAt), ...(wasHelped(entry) ? [text.helped] : [])], ' · '),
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
    this.selected =
      kind === this.kind && words === this.words ? clamp(this.selected, 0, this.entries.length - 1) : 0;
    this.kind = kind;
    this.words = words;
  }

  private drawList(inside: Window): void {
    const { look } = this.app;
    const room = Math.floor((inside.height + 1) / (ROWS_PER_ENTRY + 1));
    this.first = scrollStart(this.first, this.selected, this.entries.length, room);
    const shown = this.entries.slice(this.first, this.first + room);
    inside
      .rows(
        shown.map(() => ROWS_PER_ENTRY),
        1,
      )
      .forEach((rows, offset) => {
        const [entry, index] = [shown[offset], this.first + offset];
        const selected = index === this.selected;
        const styles = [selected ? BOLD : PLAIN, 'cause' in entry ? look.bad : PLAIN, look.muted];
        if (selected) rows.write(0, 0, '►', look.accent);
        this.linesOf(entry).forEach((line, y) => rows.write(2, y, line, styles[y]));
        rows.onMouse((action) => {
          if (action === 'click' && selected) this.open(entry);
          this.selected =
            action === 'click'
              ? index
              : clamp(this.selected + wheelSteps(action), 0, this.entries.length - 1);
        });
      });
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
      new Results(context).withSaves(this.listing.games);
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
