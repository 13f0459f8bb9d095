import type { Match } from '../../core/match';
import { range } from '../../core/numbers';
import { judge, prospect, type Judgement } from '../../forza4/coach/judge';
import type { Advice } from '../../forza4/cpu/brain';
import { formatMove } from '../../forza4/rules';
import type { Forza4 } from '../../forza4/types';
import { cliText } from '../../text/cli';
import { forza4Text as text } from '../../forza4/text';
import { join, type Wording } from '../../text/text';
import { shortName } from '../../ui/names';
import type { Command } from '../cli/command';
import { openArgument } from '../cli/viewing';
import { advise, type Thinker } from '../cpu/thinker';
import { alignColumns } from '../line/columns';

interface Remark extends Judgement, Pick<Advice, 'scores'> {
  readonly index: number;
  readonly seat: number;
}

/** From the last move back, which lets the solver reuse its work. */
async function remarksOn(match: Match<Forza4>, thinker: Thinker): Promise<Remark[]> {
  const remarks: Remark[] = [];
  for (const index of range(match.played).reverse()) {
    const advice = await advise(thinker, { ...match, played: index });
    const seat = (match.setup.first + index) % 2;
    remarks.unshift({ ...judge(advice, match.moves[index]), scores: advice.scores, index, seat });
  }
  return remarks;
}

function describeScore(score: number, played: number): Wording {
  const outlook = prospect(score, played);
  return outlook.result === 'draw'
    ? text.result('draw')
    : join([text.result(outlook.result), text.within(outlook.moves)], ' ');
}

const toRow = ({ players, moves }: Match<Forza4>, remark: Remark): Wording[] => [
  String(remark.index + 1),
  shortName(players[remark.seat]),
  formatMove(moves[remark.index]),
  describeScore(remark.score, remark.index),
  remark.bestColumns.map(formatMove).join(','),
  describeScore(remark.bestScore, remark.index),
  remark.mistake ? text.verdicts[remark.verdict] : '',
];

const toJson = (
  { moves }: Match<Forza4>,
  { index, seat, score, bestColumns, bestScore, scores, verdict }: Remark,
): object => ({
  number: index + 1,
  player: seat + 1,
  move: formatMove(moves[index]),
  score,
  best: bestColumns.map(formatMove),
  bestScore,
  scores,
  verdict,
});

export const analyzeCommand: Command<Forza4> = {
  name: 'analyze',
  files: ['<FILE>'],
  description: cliText.commands.analyze,
  options: {},
  async run(invocation) {
    const { context, output, thinker } = invocation;
    const match = openArgument(invocation);
    const remarks = await remarksOn(match, thinker);
    if (output.json) {
      for (const remark of remarks) await output.object(toJson(match, remark));
    } else {
      const table = alignColumns(
        [text.analysisColumns, ...remarks.map((remark) => toRow(match, remark))],
        context.locale,
      );
      await output.lines([...table, '', text.mistakes(remarks.filter(({ mistake }) => mistake).length)]);
    }
    return 0;
  },
};
