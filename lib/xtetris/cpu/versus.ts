import { opponent } from '../../core/seat';
import { ATTACK_ROWS, POINTS, type State } from '../rules';
import { appraise, floorOf } from './appraise';
import { searchBeam, type Budget, type Goal, type Plan } from './beam';
import { checkEnding } from './endgame';
import { forecast, type Reply } from './forecast';
import { Line, mover } from './line';
import { Scoring, type Weights, type Whims } from './scoring';
import { Stack } from './stack';
import { VERSUS_WEIGHTS } from './weights';

export interface VersusWeights extends Weights {
  /** An inversion, whatever it hits. */
  readonly attack: number;
  /** Each point of worth that an inversion takes from the opponent's field. */
  readonly damage: number;
  /** Each point that the opponent misses because its piece has run out. */
  readonly denial: number;
  /** How far a field that is about to be inverted is judged as if it already were, from 0 to 1. */
  readonly caution: number;
}

/** The part of the budget that goes into the opponent's plan. */
const FORECAST_SHARE = 0.25;
/** The last few moves get this many times the budget. Their nodes are cheap, since none is appraised. */
const ENDGAME_EFFORT = 64;

/** The player's own scoring, with the opponent's expected reply played after every move. */
class Duel implements Goal {
  /** For each ply, the next reply that attacks. */
  private readonly threats: readonly (Reply | undefined)[];
  private readonly inverted = new Stack();

  constructor(
    private readonly scoring: Scoring,
    private readonly replies: readonly Reply[],
    private readonly weights: VersusWeights,
  ) {
    this.threats = replies.map((_, ply) =>
      replies.slice(ply).find(({ completed }) => completed >= ATTACK_ROWS),
    );
  }

  widestGap(line: Line, ply: number): number {
    return this.scoring.widestGap(line, ply);
  }

  judge(line: Line, ply: number): boolean {
    line.earned += this.scoring.moveValue(line, ply);
    if (ply < this.replies.length) {
      if (line.completed >= ATTACK_ROWS) this.attack(line, ply);
      this.answer(line, this.replies[ply]);
    }
    line.value = this.scoring.isLast(ply) ? line.points : line.earned + this.promise(line, ply + 1);
    return true;
  }

  private attack(line: Line, ply: number): void {
    const { attack, damage } = this.weights;
    const threat = this.threats[ply];
    line.earned += attack;
    // Once the opponent has had to change its plan, its field is anyone's guess.
    if (line.foiled) return;
    line.earned += damage * this.replies[ply].damage[line.completed - ATTACK_ROWS];
    line.foiled = threat !== undefined && threat.bottom <= line.completed;
  }

  private answer(line: Line, { piece, completed }: Reply): void {
    const available = line.stock[piece] > 0;
    if (available) line.take(piece);
    if (completed === 0 || line.foiled) return;
    if (!available) line.earned += this.weights.denial * POINTS[completed];
    else if (completed >= ATTACK_ROWS) line.stack.invert(completed);
  }

  private promise(line: Line, nextPly: number): number {
    const { weights } = this;
    const inPeace = this.scoring.promise(line);
    const threat = nextPly < this.threats.length ? this.threats[nextPly] : undefined;
    if (threat === undefined || line.foiled || line.stock[threat.piece] === 0) return inPeace;
    // Under the floor, an inversion only turns rubble into other rubble.
    if (floorOf(line.stack) > threat.completed) return inPeace;
    const afterAttack = appraise(
      this.inverted.copy(line.stack).invert(threat.completed),
      line.largestClear,
      weights,
    );
    return inPeace + weights.caution * (afterAttack - inPeace);
  }
}

/** Works out what the opponent is up to, then plans against that. */
export function planVersus(
  state: State,
  budget: Budget,
  whims: Whims,
  weights: VersusWeights = VERSUS_WEIGHTS,
): Plan {
  const seat = mover(state);
  const own = Line.of(state, seat);
  const rival = Line.of(state, opponent(seat));
  const ownMoves = Math.ceil(own.piecesLeft / 2);
  const rivalMoves = own.piecesLeft - ownMoves;
  const share = (part: number, moves: number): Budget => ({
    nodes: budget.nodes * part,
    depth: Math.min(budget.depth, moves),
  });
  const { replies, nodes } = forecast(rival, rivalMoves, share(FORECAST_SHARE, rivalMoves), weights);
  const duel = new Duel(new Scoring(weights, ownMoves, whims), replies, weights);
  const plan = searchBeam(own, duel, { ...share(1 - FORECAST_SHARE, ownMoves), first: budget.first });
  const lead = state.scores[seat] - state.scores[opponent(seat)];
  return checkEnding({ ...plan, nodes: plan.nodes + nodes }, own, rival, lead, budget.nodes * ENDGAME_EFFORT);
}
