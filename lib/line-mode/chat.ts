import { chatText, type Output, type SpokenLine } from '../app';
import { insist, t } from '../basics';
import type { GameTypes } from '../game';

const USUAL_COUNT = 10;
const usage = t('Type chat, or chat and a number of lines', 'Scrivi chat, o chat e un numero di righe');

export interface RepeatedLine extends SpokenLine {
  /** Names the speaker to a script, in place of `name`. */
  readonly by?: number;
}

/** Prints a line that was asked for. It goes as one's own, which `mute` does not hide. */
export const quote = <G extends GameTypes>(output: Output<G>, line: SpokenLine): Promise<void> =>
  output.said({ ...line, isOwn: true });

/** `chat [COUNT]`, which prints the last lines again. */
export async function repeatChat<G extends GameTypes>(
  output: Output<G>,
  lines: readonly RepeatedLine[],
  count: string,
): Promise<void> {
  insist(/^([1-9]\d*)?$/.test(count), usage);
  const last = lines.slice(-(Number(count) || USUAL_COUNT));
  if (output.json)
    await output.object({ chat: last.map(({ words, name, by = name }) => ({ said: words, by })) });
  else if (last.length === 0) await output.lines([chatText.empty]);
  else await Promise.all(last.map((line) => quote(output, line)));
}
