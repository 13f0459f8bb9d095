import { attempt, join, orRefusal, Queue, Refusal, t, type Text } from '../basics';
import { REAL_DISK } from './disk';
import { decodeText } from './encoding';
import { aboutFile, aboutFileAsync } from './files';
import { formatJsonObject } from './json';
import { DEFAULTS, parseSettings, VERSION, withField, type GameNames, type Settings } from './settings-file';
import { savesText } from './text';

export type { Settings };

type Edit = (settings: Settings) => Partial<Settings>;

const MOST_PROBLEMS_NAMED = 3;

const text = {
  ignored: t('Ignored in the settings', 'Ignorato nelle impostazioni'),
  defaults: t('Using the default settings', 'Uso le impostazioni predefinite'),
  more: (count: number): Text => t(`and ${count} more`, `e altri ${count}`),
};

function problemsNotice(file: string, problems: readonly Text[]): Text {
  const named = problems.slice(0, MOST_PROBLEMS_NAMED);
  if (problems.length > named.length) named.push(text.more(problems.length - named.length));
  return join([text.ignored, savesText.inFile(file, join(named, '; '))], ': ');
}

/** The settings file as it is now. */
interface Stored {
  readonly settings: Settings;
  readonly notice?: Text;
  /** Its text, if a change can be made in place. */
  readonly source?: string;
  readonly isBroken?: boolean;
}

/** The settings file, which both games share. */
export class SettingsStore {
  current = DEFAULTS;
  /** What is wrong with the file, if anything. */
  notice: Text | undefined;
  /** Whether a change would replace the file, because it is not sound JSON of a version that we know. */
  isBroken = false;
  private readonly writes = new Queue();

  constructor(
    private readonly file: string,
    private readonly game?: GameNames,
    private readonly disk = REAL_DISK,
  ) {
    this.adopt(this.read());
  }

  /**
   * Edits the file as it is now, since another terminal may have changed it, and keeps its comments.
   * The change holds for this run even if it cannot be written.
   */
  async change(edit: Edit): Promise<void> {
    const { file } = this;
    this.current = { ...this.current, ...edit(this.current) };
    const write = (): Promise<void> => this.disk.whileLocked(file, () => this.write(edit));
    await aboutFileAsync(file, this.writes.add(write));
  }

  /** For what the player did not ask to change: it never replaces a broken file, and never fails. */
  async remember(edit: Edit): Promise<void> {
    if (!this.read().isBroken) await orRefusal(this.change(edit));
  }

  private async write(edit: Edit): Promise<void> {
    const { file, disk } = this;
    const { settings, source, isBroken } = this.read();
    // What could not be read may still be mended by hand.
    if (isBroken) await disk.write(`${file}.bak`, disk.read(file, Infinity));
    const content = source
      ? Object.entries({ version: VERSION, ...edit(settings) }).reduce(
          (all, field) => withField(all, ...field),
          source,
        )
      : formatJsonObject({ version: VERSION, ...this.current });
    await disk.write(file, content);
    // A later change that still waits is in `current`, but not yet in the file.
    if (this.writes.length === 1) this.adopt(this.read());
  }

  private adopt({ settings, notice, isBroken = false }: Stored): void {
    this.current = settings;
    this.notice = notice;
    this.isBroken = isBroken;
  }

  private read(): Stored {
    const { file, game, disk } = this;
    if (!disk.exists(file)) return { settings: DEFAULTS };
    const stored = attempt(() =>
      aboutFile(file, (): Stored => {
        const source = decodeText(disk.read(file));
        if (source.trim() === '') return { settings: DEFAULTS };
        const { settings, problems, isEditable } = parseSettings(source, game);
        const notice = problems.length > 0 ? problemsNotice(file, problems) : undefined;
        return isEditable ? { settings, notice, source } : { settings, notice, isBroken: true };
      }),
    );
    if (!(stored instanceof Refusal)) return stored;
    return { settings: DEFAULTS, notice: join([text.defaults, stored.text], ': '), isBroken: true };
  }
}
