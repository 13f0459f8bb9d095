import { noteAnalysed, type Context } from '../../app';
import { join, sentences, t, type Text, type Wording } from '../../basics';
import type { Board } from '../../board/board';
import { listMoves, stateOf, type GameTypes, type Remark } from '../../game';
import { reviewMove, think } from '../../runner';
import { PLAIN, truncate, type Look, type StyledText } from '../../terminal';
import type { ExploredMove, Explorer } from './explorer';

const LONGEST_SHOWN = 32;

const text = {
  searching: t('Looking for the best play', 'Cerco il gioco migliore'),
  bestPlay: (moves: string): Text => t(`Best play: ${moves}`, `Gioco migliore: ${moves}`),
  lastMoveCost: (cost: Wording): Text => join([t('Last move cost ', "L'ultima costa "), cost]),
  noLoss: t('nothing', 'zero'),
};

/** What the coach finds in one position on the analysis board. */
export class BestPlay<G extends GameTypes> {
  explored: readonly ExploredMove<G>[] = [];
  private moves: readonly G['move'][] | undefined;
  private lastMove: Remark<G> | undefined;

  constructor(private readonly context: Context<G>) {}

  /** An exact coach scores every move in its advice. One that estimates shows its choice, and prices the last move. */
  search(board: Board<G>, explorer?: Explorer<G>): void {
    if (this.moves) return;
    const { thinker, game } = this.context;
    const { match, waiting } = board;
    const last = match.played - 1;
    // It waits for the first answer, which a club may refuse.
    const note = (): void => {
      const notice = noteAnalysed(this.context, match);
      if (notice) this.context.warn(notice);
    };
    const show = (moves: readonly G['move'][]): void => {
      if (game.coaching.estimate) note();
      this.moves = moves;
      if (!game.coaching.estimate) return;
      board.tip = {
        explanation: { sentence: text.bestPlay(''), cells: [], continuation: moves.slice(0, 1) },
      };
      if (last < 0) return;
      waiting.for(reviewMove(thinker, match, last), (known) => (this.lastMove = known));
    };
    const findMoves = (): void => waiting.for(think(thinker, match, 'bestPlay', stateOf(match)), show);
    if (game.coaching.estimate) return findMoves();
    const advise = (): void =>
      waiting.for(think(thinker, match, 'advise', stateOf(match)), (advice) => {
        if (!explorer) note();
        board.tip = { advice };
        findMoves();
      });
    if (!explorer) return advise();
    // These figures need no long search, so they are on screen during one.
    waiting.for(explorer.movesIn(match), (explored) => {
      note();
      this.explored = explored;
      advise();
    });
  }

  status({ waiting: { spinner } }: Board<G>, look: Look): StyledText | null {
    const { moves, lastMove } = this;
    const { game } = this.context;
    if (!moves) return spinner.glyph ? [join([text.searching, spinner.glyph], ' '), look.muted] : null;
    const shown = truncate(listMoves(game, moves), LONGEST_SHOWN, '…');
    const cost = lastMove && (lastMove.grade ? game.coaching.estimate?.loss(lastMove.loss) : text.noLoss);
    return [
      sentences(cost && text.lastMoveCost(cost), text.bestPlay(shown)),
      lastMove?.grade ? look.bad : PLAIN,
    ];
  }
}
