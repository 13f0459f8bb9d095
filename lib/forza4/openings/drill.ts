// Chooses where each round of the drill starts.
import type { Context } from '../../app';
import { attempt, range, Refusal } from '../../basics';
import { derivedSeed, stateOf } from '../../game';
import { ownGames, type OwnGame } from '../../profile';
import { think } from '../../runner';
import { ratingOfPeople } from '../../study/review/explorer';
import { moverOf } from '../coach/threats';
import { BOOK_DISCS } from '../people/tactics';
import { colorOf, colorOfMove, GREEN, play, playDigits, positionKey, YELLOW } from '../rules';
import type { BoardName, Color, State } from '../rules';
import type { Forza4 } from '../types';
import { questionAt, type Question } from './right-moves';
import { Round, type Origin } from './round';

/** Older games say little of how the player opens now. */
const RECENT_GAMES = 12;
/** A game whose opening was sound is taken up at the player's third move. */
const SOUND_DISCS = [4, 5];

export interface DrillRequest {
  readonly board: BoardName;
  /** Whether positions that are due come from the other grid too. */
  readonly isAnyBoard: boolean;
  readonly side?: Color;
  readonly seed: number;
}

interface OwnPosition {
  readonly state: State;
  readonly game: OwnGame<Forza4>;
}

/** One sitting. Positions that are due come first, then the player's own games, and then new openings without end. */
export class Drill {
  /** The rating of the people whom the opponent plays like. */
  private readonly rating: number;
  private last: Round | undefined;
  /** A round that was skipped is not offered again. */
  private readonly offered = new Set<string>();
  private readonly questions = new Map<string, Question>();

  constructor(
    private readonly context: Context<Forza4>,
    readonly request: DrillRequest,
    private readonly options = { waitsForReason: false },
  ) {
    this.rating = ratingOfPeople(context);
  }

  get due(): State[] {
    const { board, isAnyBoard } = this.request;
    return this.context.record.drill.due
      .map(stateOf)
      .filter((state) => (isAnyBoard || state.board === board) && this.isWanted(moverOf(state)));
  }

  async nextRound(): Promise<Round> {
    const { context, rating } = this;
    const number = (this.last?.number ?? 0) + 1;
    const seed = derivedSeed(this.request.seed, number);
    const due = this.due.find((state) => this.mayOffer(state));
    const [state, origin]: [State, Origin] = due
      ? [due, { source: 'due' }]
      : ((await this.fromOwnGames()) ?? [await this.newOpening(seed), { source: 'new' }]);
    const first = await this.questionAt(state);
    this.offered.add(positionKey(state));
    return (this.last = new Round(context, first, { number, origin, seed, rating, ...this.options }));
  }

  private isWanted(color: Color): boolean {
    return color === (this.request.side ?? color);
  }

  /** A club may deny help with one position, which must not stand in the way of the others. */
  private mayOffer(state: State): boolean {
    return (
      !this.offered.has(positionKey(state)) &&
      !(attempt(() => this.context.checkHelp([state])) instanceof Refusal)
    );
  }

  private async questionAt(state: State): Promise<Question> {
    const { game, thinker } = this.context;
    const key = `${state.board} ${state.moves.join('')}`;
    const question =
      this.questions.get(key) ??
      questionAt(
        state,
        await think<Forza4, 'advise'>(thinker, { rules: game, seed: 0, played: 0 }, 'advise', state),
      );
    this.questions.set(key, question);
    return question;
  }

  /** The positions of recent openings that the drill has not asked yet: those of lost games first, and the earliest. */
  private get ownPositions(): OwnPosition[] {
    const { board } = this.request;
    const { results, drill } = this.context.record;
    const { met } = drill;
    const colorIn = ({ result, seat }: OwnGame<Forza4>): Color => colorOf(result.setup, seat);
    const isLost = ({ game }: OwnPosition): number => Number(game.outcome === 'lost');
    const positionsOf = (game: OwnGame<Forza4>): OwnPosition[] => {
      const digits = game.moves.slice(0, BOOK_DISCS).join('');
      if (attempt(() => playDigits(board, digits)) instanceof Refusal) return [];
      return range(digits.length)
        .filter((played) => colorOfMove(played) === colorIn(game))
        .map((played) => ({ game, state: playDigits(board, digits.slice(0, played)) }));
    };
    return ownGames(results)
      .filter((game) => game.result.setup.board === board && this.isWanted(colorIn(game)))
      .slice(0, RECENT_GAMES)
      .flatMap(positionsOf)
      .filter(({ state }) => !met.has(positionKey(state)) && this.mayOffer(state))
      .sort((a, b) => isLost(b) - isLost(a) || a.state.moves.length - b.state.moves.length);
  }

  private async fromOwnGames(): Promise<[State, Origin] | undefined> {
    let sound: [State, Origin] | undefined;
    for (const { state, game } of this.ownPositions) {
      const { right } = await this.questionAt(state);
      const played = state.moves.length;
      if (!right.includes(Number(game.moves[played]) - 1)) return [state, { source: 'mistake', game }];
      const hasWrongMove = right.length < state.columns.length;
      if (hasWrongMove && SOUND_DISCS.includes(played)) sound ??= [state, { source: 'game', game }];
    }
    return sound;
  }

  /** Unless a side was chosen, the player takes each in turn. */
  private async newOpening(seed: number): Promise<State> {
    const { game, thinker } = this.context;
    const { board, side = this.last?.side === GREEN ? YELLOW : GREEN } = this.request;
    const empty = playDigits(board, '');
    if (side === GREEN) return empty;
    return play(
      empty,
      await think<Forza4, 'chooseMove'>(
        thinker,
        { rules: game, seed, played: 0 },
        'chooseMove',
        empty,
        this.rating,
      ),
    );
  }
}
