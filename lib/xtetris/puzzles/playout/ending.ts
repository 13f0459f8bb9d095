// The goals `play-win` and `play-draw`: play the rest of a versus game, against the network's favourite moves and at the
// very end against the best ones.
import { plural, t, type Text } from '../../../basics';
import { explanation, type Explanation, type Goal } from '../../../game';
import { faultOf } from '../../coach/fault';
import { lineOf, pointsIn, SOON } from '../../coach/line';
import { purposesOf } from '../../coach/purpose';
import { faultText } from '../../coach/text';
import { verdictOn } from '../../coach/verdict';
import { bestRated, duelOf, shippedNetwork } from '../../cpu/network/network';
import { ALL_PLACEMENTS, NO_NOISE } from '../../cpu/placements';
import { FILTER_MARGIN, searchVersus } from '../../cpu/versus';
import type { Move } from '../../pieces';
import { fittingMoves, leadOf, mostRowsWith, piecesLeft, play, type State } from '../../rules';
import { points } from '../../text';
import type { XTetris } from '../../types';

import { bestLine, bestMove, isPlayedOut } from '../versus/search';
import { playOutJudge, type Loss, type Plan, type Slip } from './judge';

const text = {
  lookFor: (phrase: Text): Text =>
    t(`Look for a move that ${phrase.en}.`, `Cerca una mossa che ${phrase.it}.`),
  count: (own: number, other: number): Text =>
    t(
      `You have ${plural(own, 'move', 'moves')} left, and your opponent ${other}. What can each still clear?`,
      `Hai ancora ${plural(own, 'mossa', 'mosse')}, e l'avversario ${other}. Che cosa può togliere ognuno?`,
    ),
  deny: t(
    'Which piece does your opponent need, and how many are left?',
    "Quale pezzo serve all'avversario, e quanti ne restano?",
  ),
  won: t('You finish ahead, and win the game.', 'Finisci in testa, e vinci la partita.'),
  held: t('You held the draw.', 'Hai tenuto il pareggio.'),
  atBest: (own: number, other: number): Text =>
    t(`At best it now ends ${own}-${other}.`, `Ora al meglio finisce ${own}-${other}.`),
  found: (own: number, other: number): Text =>
    t(
      `The best that we find now ends ${own}-${other}.`,
      `Il meglio che troviamo ora finisce ${own}-${other}.`,
    ),
  noRoom: t('Your field runs out of room.', 'Nel tuo campo finisce lo spazio.'),
  gives: (more: number): Text =>
    t(
      `lets your opponent score ${points(more).en} that you could prevent`,
      `lascia all'avversario ${points(more).it} che potevi negargli`,
    ),
  costs: (less: number): Text =>
    t(
      `gives up ${points(less).en} that you still had time to score`,
      `rinuncia a ${points(less).it} che eri in tempo a fare`,
    ),
};

/** The largest stock. */
const MOST_PIECES = 20;
/** From this many pieces left, both sides play exactly. */
const EXACT_PIECES = 3;
/** A search that finds no way to the goal is followed by a wider one. */
const NODES = [300, 1500, 6000];

/** With no more of a piece than this, taking one may keep it from the opponent. */
const SCARCE = 2;

const isExact = ({ stock }: State): boolean => piecesLeft(stock) <= EXACT_PIECES;

/** This is the reply that `searchVersus` predicts, so its lines can be played as they stand. */
const replyTo = (state: State): Move =>
  isExact(state)
    ? bestMove(state)
    : ALL_PLACEMENTS[bestRated(shippedNetwork().rate(duelOf(state), FILTER_MARGIN))].move;

/** The player's lead at the end of a game, or an infinite one if a field ran out of room. */
const finalLead = (end: State): number =>
  end.ending === 'stock' ? leadOf(end, 0) : end.winner === 0 ? Infinity : -Infinity;

/** The player's `own` moves with the replies to them, and exact play once that is possible. */
function playedOut(from: State, own: readonly Move[]): { moves: Move[]; lead: number } {
  const [moves, left] = [[] as Move[], [...own]];
  let state = from;
  while (state.turn !== null) {
    const move = (state.turn === 0 && !isExact(state) && left.shift()) || replyTo(state);
    if (!isPlayedOut(state)) moves.push(move);
    state = play(state, move);
  }
  return { moves, lead: finalLead(state) };
}

/** The player's moves in each line worth trying. If there is just one more before exact play, every move is tried. */
function* candidates(state: State, triesAll: boolean): Generator<Move[]> {
  if (state.turn === null || isExact(state)) return yield [];
  for (const nodes of triesAll ? NODES.slice(0, 1) : NODES) {
    const { line } = searchVersus(shippedNetwork(), duelOf(state), nodes, NO_NOISE);
    yield line.filter((_, index) => index % 2 === 0).map(({ move }) => move);
  }
  if (triesAll) yield* fittingMoves(state).map((move) => [move]);
}

function search({ kind }: Goal, state: State): Plan {
  const least = kind === 'play-win' ? 1 : 0;
  const own = state.turn === 1 ? play(state, replyTo(state)) : state;
  const triesAll = own.turn === null || piecesLeft(own.stock) <= EXACT_PIECES + 2;
  let best: ReturnType<typeof playedOut> | undefined;
  for (const moves of candidates(own, triesAll)) {
    const line = playedOut(state, moves);
    if (!best || line.lead > best.lead) best = line;
    if (best.lead >= least) return { moves: best.moves, meetsGoal: true, isExact: triesAll };
  }
  return { moves: best?.moves ?? [], meetsGoal: false, isExact: triesAll };
}

/** A plan stops at the player's last move. This adds the opponent's, if it has one more. */
const toEnd = (state: State, moves: readonly Move[]): Move[] => [
  ...moves,
  ...bestLine(moves.reduce(play, state)),
];

function loss(_: Goal, { before, move, better, after }: Slip): Loss {
  const [played, best] = [[move, ...after.moves], better].map((moves) => toEnd(before, moves));
  const [worse, good] = [played, best].map((moves) => lineOf(before, moves));
  const { ending, scores } = worse.last.after;
  const result =
    ending === 'stock' ? (after.isExact ? text.atBest : text.found)(scores[0], scores[1]) : text.noRoom;
  const found = faultOf(before, played, best) ?? verdictOn(before, move).fault;
  const more = pointsIn(worse.theirs) - pointsIn(good.theirs);
  const less = pointsIn(good.own) - pointsIn(worse.own);
  const counted = more > less ? text.gives(more) : text.costs(less);
  // A hole is beside the point if the game is lost on the other field.
  const isBeside = more > less && (found?.reason === 'covers-holes' || found?.reason === 'blocks-well');
  const phrase = (isBeside ? undefined : found?.phrase) ?? (ending === 'stock' ? counted : faultText.tooHigh);
  // Only the next moves are drawn, since more would hide the field.
  return { phrase, result, continuation: played.slice(1, SOON + 1) };
}

function hint(state: State, moves: readonly Move[]): Explanation<XTetris> {
  const line = lineOf(state, moves);
  const { move, rows } = line.first;
  const denies = rows === 0 && state.stock[move.piece] <= SCARCE && mostRowsWith(state, 1, [move.piece]) > 1;
  if (denies) return explanation(text.deny);
  const purpose = purposesOf(line).at(0);
  const left = piecesLeft(state.stock);
  return explanation(purpose ? text.lookFor(purpose.phrase) : text.count(Math.ceil(left / 2), left >> 1));
}

function praise(_: Goal, state: State): Explanation<XTetris> {
  const rest = bestLine(state);
  return explanation(finalLead(rest.reduce(play, state)) > 0 ? text.won : text.held, [], rest);
}

export const endingJudge = playOutJudge({
  isSmall: (_, { stock }) => piecesLeft(stock) <= MOST_PIECES,
  search,
  loss,
  hint,
  praise,
});
