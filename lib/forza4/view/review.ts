import type { Match } from '../../core/match';
import { range } from '../../core/numbers';
import { BOLD, PLAIN } from '../../screen/style';
import type { Window } from '../../screen/window';
import { forza4Text as text } from '../text';
import type { Analysis, Review } from '../../ui/game';
import type { Look } from '../../ui/theme';
import { judge, type Judgement } from '../coach/judge';
import { colorOfMove, formatMove, GREEN, YELLOW } from '../rules';
import type { Forza4 } from '../types';
import { discColors, discSymbol } from './disc';

const COMMENT_ROWS = 4;
const TALLEST_GRAPH = 14;
/** The sooner the win, the higher the score and the longer the bar; from this score on it is full. */
const FULL_BAR = 16;

type Judgements = readonly (Judgement | undefined)[];

/** Rows on each side of the line that stands for a draw. One more row, at the bottom, holds the pointer. */
const reachOf = (graph: Window): number => (graph.height - 2) >> 1;

function drawBar(graph: Window, x: number, greensScore: number, look: Look): void {
  const reach = reachOf(graph);
  const up = greensScore > 0;
  const halves = Math.ceil(2 * reach * Math.min(1, Math.abs(greensScore) / FULL_BAR));
  const style = { fg: discColors(look, up ? GREEN : YELLOW).ink };
  const halfBlock = up ? '▄' : '▀';
  for (const step of range(Math.ceil(halves / 2))) {
    graph.write(x, reach + (up ? -1 : 1) * (step + 1), halves > 2 * step + 1 ? '█' : halfBlock, style);
  }
}

/** Who wins with perfect play after each move: green above the line, yellow below. */
function drawGraph(window: Window, judgements: Judgements, played: number, look: Look): void {
  const reach = reachOf(window);
  window.write(0, reach - 1, discSymbol(GREEN), { fg: look.green.ink });
  window.write(0, reach + 1, discSymbol(YELLOW), { fg: look.yellow.ink });
  const graph = window.sub(2, 0);
  const { length } = judgements;
  // A long game shares columns between its moves; a short one gives each move several.
  const width = length > graph.width ? graph.width : length * Math.floor(graph.width / Math.max(1, length));
  for (const x of range(width)) {
    const first = Math.floor((x * length) / width);
    const end = Math.max(first + 1, Math.floor(((x + 1) * length) / width));
    const last = judgements[end - 1];
    const opensMove = (x * length) % width < length;
    const mistake = opensMove && judgements.slice(first, end).some((judgement) => judgement?.mistake);
    if (last) drawBar(graph, x, colorOfMove(end - 1) === GREEN ? last.score : -last.score, look);
    if (last) graph.write(x, reach, mistake ? '!' : '─', mistake ? look.bad : look.muted);
    if (opensMove && played >= first && played < end) graph.write(x, graph.height - 1, '▲', look.accent);
  }
}

function drawComment(
  window: Window,
  { moves, played, players, setup }: Match<Forza4>,
  judgements: Judgements,
  look: Look,
): void {
  const known = judgements.filter((judgement) => judgement !== undefined);
  const summary =
    known.length < moves.length
      ? text.analysing(known.length, moves.length)
      : text.mistakes(known.filter(({ mistake }) => mistake).length);
  window.write(0, 3, summary, look.muted);

  const judgement = judgements[played];
  if (!judgement) return;
  window.write(0, 0, text.nextMove(players[(setup.first + played) % 2].name, moves[played] + 1), BOLD);
  window.write(0, 1, text.verdicts[judgement.verdict], judgement.mistake ? look.bad : PLAIN);
  if (judgement.verdict !== 'best') window.write(0, 2, text.better(judgement.bestColumns.map(formatMove)));
}

export const review: Review<Forza4> = {
  isMistake: (advice, column) => judge(advice, column).mistake,

  draw(panel: Window, match: Match<Forza4>, analysis: Analysis<Forza4>, look: Look): void {
    const inside = panel.box(text.review, look.muted);
    const judgements = match.moves.map((column, index) => analysis[index] && judge(analysis[index], column));
    const graphRows = Math.min(TALLEST_GRAPH, inside.height - COMMENT_ROWS);
    drawGraph(inside.sub(0, 0, inside.width, graphRows), judgements, match.played, look);
    drawComment(inside.sub(0, graphRows), match, judgements, look);
  },
};
