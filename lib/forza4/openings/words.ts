// What the drill says of a round, on the full screen and in line mode alike.
import type { Context } from '../../app';
import { groupsOf, present, type Wording } from '../../basics';
import { isOver, storyOf } from '../../game';

import { waiterOf } from '../coach/threats';
import type { Column } from '../rules';
import type { Forza4 } from '../types';
import type { Round, Turn } from './round';
import { drillText as text } from './text';

export interface RoundWords {
  /** On the player's last move. */
  readonly verdict?: Wording;
  readonly details: readonly Wording[];
  /** What to do now, or how the round went. */
  readonly task?: Wording;
}

const RESULTS = ['loss', 'draw', 'win'];
const rankOf = ({ prospect }: Turn): number => RESULTS.indexOf(prospect.result);

function describeOrigin({ profile }: Context<Forza4>, { origin }: Round, { state }: Turn): Wording {
  if (!('game' in origin)) return text.origins[origin.source];
  const { result, moves, outcome } = origin.game;
  const day = profile.dayOf(Date.parse(result.at) || 0);
  return origin.source === 'mistake'
    ? text.wentWrong(day, moves[state.moves.length])
    : text.fromGame(day, outcome === 'lost');
}

const describeWrong = ({ scores, prospect }: Turn, column: Column): Wording =>
  text.wrong[prospect.result === 'loss' ? 'sooner' : scores[column] === 0 ? 'draw' : 'loss'];

function summary(
  context: Context<Forza4>,
  { handle: { match }, history, answers }: Round,
): Omit<RoundWords, 'verdict'> {
  // A script's record is not kept, so nothing comes back.
  const waits = context.surroundings.writes ? answers.flatMap(({ daysToReturn }) => daysToReturn ?? []) : [];
  return {
    details: present(
      isOver(match) ? storyOf(context.game, match) : text.endings[history[0].prospect.result],
      ...groupsOf(waits, Number).map((same) => text.comeBack(same.length, same[0])),
    ),
    task: text.tally(answers.filter(({ isRight }) => isRight).length, answers.length),
  };
}

export function wordsOf(context: Context<Forza4>, round: Round): RoundWords {
  const { match, verdict } = round.handle.session;
  const [turn, previous] = round.history;
  const othersAfter = ({ state, right }: Turn): Wording | false => {
    const others = right.filter((column) => column !== match.moves[state.moves.length]);
    return others.length > 0 && text.alsoRight(others);
  };

  if (round.status === 'done') return { verdict: text.right, ...summary(context, round) };
  if (round.status === 'failed')
    return {
      verdict: describeWrong(turn, match.moves[match.played - 1]),
      details: present(round.reason?.sentence),
      task: text.rightMoves(turn.right),
    };
  // Until a move has been judged, the question stays.
  if (verdict && match.played > turn.state.moves.length)
    return { verdict: text.right, details: present(othersAfter(turn)) };
  if (turn.isShown) return { details: present(turn.better?.sentence), task: text.rightMoves(turn.right) };
  const task = text.task(turn.prospect);
  if (!previous) return { details: [describeOrigin(context, round, turn)], task };
  const slipped = rankOf(turn) > rankOf(previous) && text.slipped(waiterOf(turn.state));
  return { verdict: text.right, details: present(othersAfter(previous), slipped), task };
}
