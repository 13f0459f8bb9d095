import type { Context } from '../../app';
import { join, orRefusal, Refusal, t, type Text } from '../../basics';
import type { GameTypes, Match } from '../../game';
import { judgeLeftGames, ratingChanges, type RatingChange } from '../record/rating';
import { Results } from '../record/results';

const text = {
  rating: t('Your rating: ', 'Il tuo Elo: '),
  lostBeforeHelp: t('It was lost before the help: ', "Era persa prima dell'aiuto: "),
};

/** The record as it is at the end of a game. The saves are listed only the first time, to carry their results over. */
export function resultsAtEnd<G extends GameTypes>(context: Context<G>): Results<G> {
  const results = new Results(context);
  return results.finished.length > 1 ? results : results.withSaves();
}

function describeChange({ before, after }: RatingChange): string {
  const [from, to] = [before, after].map(({ rating }) => Math.round(rating));
  return `${to} (${to >= from ? '+' : ''}${to - from})`;
}

/** What a game that has just ended did to the player's rating, if anything. */
export function ratingNews<G extends GameTypes>(results: Results<G>, match: Match<G>): Text | undefined {
  const change = results.entryFor(match) && ratingChanges(results).find(({ game }) => game.id === match.id);
  return change && join([change.game.left ? text.lostBeforeHelp : text.rating, describeChange(change)]);
}

/** The same for line mode, which can wait for the coach. If the record cannot be read, it says why. */
export async function judgedRatingNews<G extends GameTypes>(
  context: Context<G>,
  match: Match<G>,
): Promise<Text | undefined> {
  const judged = async (): Promise<Text | undefined> => {
    const results = resultsAtEnd(context);
    await judgeLeftGames(results);
    return ratingNews(results, match);
  };
  const news = await orRefusal(judged());
  return news instanceof Refusal ? news.text : news;
}
