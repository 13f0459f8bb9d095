// The explorer's figures: for each move its exact result, how likely people are to play it, and the player's own results.
import type { Context } from '../../app';
import { clamp } from '../../basics';
import { LOWEST_RATING, stateOf } from '../../game';
import type { Exploring, GameTypes, LikelyMove, Match } from '../../game';
import { ownGames, type Outcome } from '../../profile';
import { think } from '../../runner';

export interface ExploredMove<G extends GameTypes> extends LikelyMove<G> {
  readonly own: Readonly<Record<Outcome, number>>;
}

/** The people that the model stands for are those whom the player is likeliest to meet. */
export const ratingOfPeople = <G extends GameTypes>({ game, record }: Context<G>): number =>
  clamp(record.results.rating.rating, LOWEST_RATING, game.ratings.highest);

export class Explorer<G extends GameTypes> {
  readonly rating: number;

  constructor(
    private readonly context: Context<G>,
    readonly exploring: Exploring<G>,
  ) {
    this.rating = ratingOfPeople(context);
  }

  /** All but the exact results, which may take a search. */
  async movesIn(match: Match<G>): Promise<ExploredMove<G>[]> {
    const { thinker, record } = this.context;
    const state = stateOf(match);
    const likely = await think(thinker, match, 'likelyMoves', state, this.rating);
    const explored = likely.map((one) => ({ ...one, own: { won: 0, drawn: 0, lost: 0 } }));
    for (const { result, moves, outcome } of ownGames(record.results)) {
      const played = this.exploring.movesFrom(state, result.setup, moves);
      if (played.length > 0)
        for (const { move, own } of explored) own[outcome] += Number(played.includes(move));
    }
    return explored;
  }
}
