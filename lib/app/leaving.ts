// Nothing changes a rating unannounced. Help, a restart or leaving counts as a loss if the position is lost.
import { join, orRefusal, present, Refusal, t, type Text } from '../basics';
import { isOver, type Action, type GameTypes, type Match } from '../game';
import { isAgainstCpu, type Leaving, type Loss, type RatingChange } from '../profile';
import { confirmMove, whileBusy } from '../terminal';
import type { App } from './app';
import type { Invocation } from './command';
import type { Context } from './context';

const text = {
  rated: t('rated', "vale per l'Elo"),
  unrated: t('not rated', "non vale per l'Elo"),
  causes: {
    counted: t('counted already', 'già contata'),
    help: t('help', 'aiuto'),
    position: t('given position', 'posizione data'),
    seed: t('known seed', 'seme noto'),
    short: t('too short', 'troppo breve'),
    analysed: t('analysed', 'analizzata'),
  },
  noLongerRated: t(
    'With this help the game is no longer rated',
    "Con questo aiuto la partita non vale più per l'Elo",
  ),
  analysed: t(
    'This position is in an unfinished game of yours against the CPU, which is no longer rated',
    "Questa posizione è in una tua partita in sospeso contro la CPU, che non vale più per l'Elo",
  ),
  provisional: t(', provisional', ', provvisorio'),
  judging: t('Checking the position', 'Controllo la posizione'),
  lost: t(
    'The coach finds your position lost, so this counts as a loss',
    "Per l'allenatore la tua posizione è persa, quindi conta come sconfitta",
  ),
  untilFinished: t(' until you finish the game', ' finché non finisci la partita'),
  drop: ({ from, to }: RatingChange): Text =>
    t(`: your rating goes from ${from} to ${to}`, `: il tuo Elo passa da ${from} a ${to}`),
  stays: t(
    'This game has counted as a loss since you left it. With this, the loss stays however the game ends',
    "Questa partita conta come sconfitta da quando l'hai lasciata. Così la sconfitta resta, comunque finisca",
  ),
  accept: t('Go on, and take the loss', 'Prosegui, e accetta la sconfitta'),
  rating: ({ from, to }: RatingChange): Text =>
    join([t('Your rating: ', 'Il tuo Elo: '), `${to} (${to >= from ? '+' : ''}${to - from})`]),
};

const describeLoss = (left: Leaving, loss: Loss): Text =>
  loss.isCounted
    ? text.stays
    : join(
        present(
          text.lost,
          left === 'unfinished' && text.untilFinished,
          loss.from !== loss.to && text.drop(loss),
        ),
      );

/** It asks the thinker that no club checks, or else a member could leave a lost game for free while help is denied. */
async function lossIfLeft<G extends GameTypes>(
  { record, surroundings }: Context<G>,
  match: Match<G>,
  left: Leaving,
): Promise<Loss | undefined> {
  const loss = await orRefusal(record.results.lossIfLeft(surroundings.thinker, match, left));
  // A coach that cannot run must not keep anyone in a game.
  return loss instanceof Refusal ? undefined : loss;
}

/** Calls `goOn`, but asks first if that costs rating points. `ask` is the question for when it does not, if there is one. */
export function askIfLoss<G extends GameTypes>(
  app: App<G>,
  match: Match<G>,
  left: Leaving,
  goOn: () => void,
  ask = goOn,
): void {
  const { record } = app.context;
  if (!record.results.mayBeLost(match)) return ask();
  whileBusy(app, text.judging, lossIfLeft(app.context, match, left), (loss) => {
    if (!loss) return ask();
    const choose = (): void => {
      loss.accept();
      goOn();
    };
    confirmMove(app, describeLoss(left, loss), { label: text.accept, choose });
  });
}

/** The same in line mode, where it is done, with a notice. */
export async function noticeIfLoss<G extends GameTypes>(
  { context, output }: Pick<Invocation<G>, 'context' | 'output'>,
  match: Match<G>,
  left: Leaving,
): Promise<void> {
  if (!context.surroundings.writes || isOver(match) || !context.record.results.isRated(match)) return;
  const loss = await lossIfLeft(context, match, left);
  if (!loss) return output.notice(left === 'help' ? text.noLongerRated : undefined);
  loss.accept();
  output.notice(describeLoss(left, loss));
}

/** Whether a game against the CPU is rated, and if not why. */
export function describeRated<G extends GameTypes>(
  { record }: Context<G>,
  match: Match<G>,
): Text | undefined {
  if (!isAgainstCpu(match) || match.goal) return undefined;
  const cause = record.results.whyUnrated(match);
  return cause ? join([text.unrated, text.causes[cause]], ': ') : text.rated;
}

/**
 * To be called when the coach is asked about the positions of `match` from move `from` on. It may give a notice.
 * If a club denies that help it throws the `Refusal`, and no game loses its rating.
 */
export function noteAnalysed<G extends GameTypes>(
  context: Context<G>,
  match: Match<G>,
  from = match.played,
): Text | undefined {
  context.checkHelp(match.states.slice(from, match.played + 1));
  return context.record.results.noteAnalysed(match, from) ? text.analysed : undefined;
}

/** What a game that has just ended did to the player's rating, if it was rated. */
export function ratingNews<G extends GameTypes>({ record }: Context<G>, match: Match<G>): Text | undefined {
  const change = record.results.changeBy(match);
  return change && join(present(text.rating(change), record.results.rating.provisional && text.provisional));
}

/** In a game against `match`, the CPU follows the player's rating from one game to the next. */
export const rematchAction = <G extends GameTypes>(
  { record, surroundings }: Context<G>,
  { policy }: Match<G>,
): Action<G> => ({
  type: 'rematch',
  cpu: policy.matched && surroundings.writes ? record.results.matchedCpu : undefined,
});
