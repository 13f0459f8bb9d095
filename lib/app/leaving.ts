// Nothing changes a rating unannounced. Help, a restart or leaving counts as a loss if the position is lost.
import { join, orRefusal, Refusal, t, type Text } from '../basics';
import type { Action, GameTypes, Match } from '../game';
import type { Leaving, RatingChange } from '../profile';
import { confirmMove, whileBusy } from '../terminal';
import type { App } from './app';
import type { Invocation } from './command';
import type { Context } from './context';

const text = {
  judging: t('Checking the position', 'Controllo la posizione'),
  loss: (left: Leaving, { from, to }: RatingChange): Text =>
    t(
      `The coach finds your position lost, so this counts as a loss${left === 'unfinished' ? ' until you finish the game' : ''}: your rating goes from ${from} to ${to}.`,
      `Per l'allenatore la tua posizione è persa, quindi conta come sconfitta${left === 'unfinished' ? ' finché non finisci la partita' : ''}: il tuo Elo passa da ${from} a ${to}.`,
    ),
  accept: t('Go on, and take the loss', 'Prosegui, e accetta la sconfitta'),
  rating: ({ from, to }: RatingChange): Text =>
    join([t('Your rating: ', 'Il tuo Elo: '), `${to} (${to >= from ? '+' : ''}${to - from})`]),
};

/** Calls `goOn`, but asks first if that costs rating points. `ask` is the question for when it does not, if there is one. */
export function askIfLoss<G extends GameTypes>(
  app: App<G>,
  match: Match<G>,
  left: Leaving,
  goOn: () => void,
  ask = goOn,
): void {
  const { record, thinker } = app.context;
  if (!record.results.mayBeLost(match)) return ask();
  // A coach that cannot run must not keep anyone in a game.
  whileBusy(app, text.judging, orRefusal(record.results.lossIfLeft(thinker, match, left)), (loss) => {
    if (!loss || loss instanceof Refusal) return ask();
    const choose = (): void => {
      loss.accept();
      goOn();
    };
    confirmMove(app, text.loss(left, loss), { label: text.accept, choose });
  });
}

/** The same in line mode, where it is done, with a notice. */
export async function noticeIfLoss<G extends GameTypes>(
  { context: { record, thinker, surroundings }, output }: Pick<Invocation<G>, 'context' | 'output'>,
  match: Match<G>,
  left: Leaving,
): Promise<void> {
  const loss = surroundings.writes && (await orRefusal(record.results.lossIfLeft(thinker, match, left)));
  if (!loss || loss instanceof Refusal) return;
  loss.accept();
  output.notice(text.loss(left, loss));
}

/** What a game that has just ended did to the player's rating, if it was rated. */
export function ratingNews<G extends GameTypes>({ record }: Context<G>, match: Match<G>): Text | undefined {
  const change = record.results.changeBy(match);
  return change && text.rating(change);
}

/** In a game against `match`, the CPU follows the player's rating from one game to the next. */
export const rematchAction = <G extends GameTypes>(
  { record, surroundings }: Context<G>,
  { policy }: Match<G>,
): Action<G> => ({
  type: 'rematch',
  cpu: policy.matched && surroundings.writes ? record.results.matchedCpu : undefined,
});
