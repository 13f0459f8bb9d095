/** One line of the benchmark's table. */
export interface Figure {
  readonly work: string;
  readonly measured: string;
  readonly target?: string;
  readonly met?: boolean;
}

export interface BenchOptions {
  /** The peer solver's command, in which `{board}` stands for `6x7` or `7x6`. */
  readonly peer?: string;
  /** The command of another build of forza4, whose hints are timed beside ours. */
  readonly baseline?: string;
  /** How many games a contest plays. */
  readonly games: number;
}

/** Yields each figure as soon as it is measured, since a part may take minutes. */
export type BenchPart = (options: BenchOptions) => AsyncIterable<Figure> | Iterable<Figure>;

export function formatFigure({ work, measured, target, met }: Figure): string {
  const verdict = target === undefined ? '' : `  [${met ? 'met' : 'MISSED'}: ${target}]`;
  return `  ${work.padEnd(52)} ${measured}${verdict}`;
}
