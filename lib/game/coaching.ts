import type { Text, Wording } from '../basics';
import type { Explanation, Remark } from './coach';
import type { GameTypes } from './rules';

/** How the coach's remarks are put into words and pictures. */
export interface Coaching<G extends GameTypes> {
  /** Paragraphs on the review's marks, for its help screen. */
  readonly legend: readonly Text[];
  /** A short name for each reason that the coach gives. */
  readonly reasons: Readonly<Record<string, Text>>;
  /** For a coach that estimates: a loss in words, and the warning that goes with it. */
  readonly estimate?: { loss(amount: number): Text; readonly caveat: Text };
  /** The game's own columns of `analyze`. */
  readonly headings: readonly Wording[];
  cells(remark: Remark<G>, played: number): Wording[];
  /** What a player can see without looking ahead, which a hint shows first. */
  threats?(state: G['state']): Explanation<G> | null;
  /** One character under the graph, for a move that led to `state` and did something of note. */
  mark?(state: G['state']): string | undefined;
}
