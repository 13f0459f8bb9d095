import { Refusal } from '../basics';

type Lines = AsyncIterator<string | Refusal>;

/** The lines that a person or a script types outside the full screen. Several games in a row may read from it. */
export class LineInput {
  private lines: Lines | undefined;
  private next: ReturnType<Lines['next']> | undefined;

  constructor(
    /** Called when the first line is wanted, so that a command that reads none leaves the stream alone. */
    private readonly open: () => Lines,
    readonly isTerminal: boolean,
  ) {}

  /** Resolves when a line or the end has come, and leaves it to be taken. */
  wait(): ReturnType<Lines['next']> {
    return (this.next ??= (this.lines ??= this.open()).next());
  }

  /** Undefined at the end of input. Throws a `Refusal` for a line that is too long. */
  async take(): Promise<string | undefined> {
    const { done, value } = await this.wait();
    this.next = undefined;
    if (value instanceof Refusal) throw value;
    return done ? undefined : value;
  }
}
