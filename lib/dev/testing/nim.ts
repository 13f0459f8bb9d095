import Ajv from 'ajv';
import { clamp, Refusal, t } from '../../basics';
import type { Program } from '../../cli/program';
import { opponent, stateOf, type Game, type Seat } from '../../game';
import { onKey, REST } from '../../terminal';

/** The smallest whole game: take 1 to 3 sticks, and whoever takes the last one wins. */
interface Nim {
  setup: { sticks: number; first: Seat };
  state: { sticks: number; turn: Seat | null; winner: Seat | null };
  move: number;
  advice: { move: number };
}

const RULE = t('Take 1 to 3 sticks', 'Prendi da 1 a 3 bastoncini');
const GREY = { rgb: 0x808080, basic: 7 };

const game: Game<Nim> = {
  id: 'nim',
  levels: ['perfect'],
  ratings: { highest: 2000, levels: { perfect: 2000 } },
  seatCount: () => 2,
  start: ({ sticks, first }) => ({ sticks, turn: first, winner: null }),
  play({ sticks, turn }, taken) {
    if (turn === null || taken > sticks) throw new Refusal(RULE);
    const over = taken === sticks;
    return { sticks: sticks - taken, turn: over ? null : opponent(turn), winner: over ? turn : null };
  },
  positionKey: ({ sticks }) => String(sticks),
  parseMove(input) {
    if (!/^[123]$/.test(input)) throw new Refusal(RULE);
    return Number(input);
  },
  formatMove: String,
  setupSchema: new Ajv().compile({ type: 'object', properties: { sticks: { type: 'integer', minimum: 1 } } }),

  title: 'Nim ñ',
  port: 7400,
  tagline: RULE,
  rulebook: [RULE],
  moveSyntax: RULE,
  opening: RULE,
  controls: {
    settle: (_, previous = 1) => previous,
    steer: (_, taken, { command }) => (command === 'right' ? clamp(taken + 1, 1, 3) : null),
    shortcut: (digit) => game.parseMove(digit),
    keys: () => [onKey('drop right 1-3', RULE)],
  },
  coaching: {
    legend: [RULE],
    reasons: { mistake: RULE },
    headings: [],
    cells: () => [],
    nameMove: (_, move) => String(move),
    narrate: () => [],
    howWon: () => null,
    merit: () => 0,
  },

  options: { sticks: { description: RULE, takes: { low: 1, high: 50 } } },
  setupOf: ({ sticks = '9' }) => ({ sticks: Number(sticks), first: 0 }),
  describeSetup: () => RULE,
  readGame: (typed) => ({ moves: [...typed] }),
  moveSeparator: '',

  narrate(match) {
    const { winner } = stateOf(match);
    return winner === null ? null : t(`${match.players[winner].name} took the last`, 'Finita');
  },
  toJson: (match) => ({ sticks: stateOf(match).sticks }),
  toLines: (match) => ['|'.repeat(stateOf(match).sticks)],

  logoColors: () => [GREY],
  seatColor: () => GREY,
  animation: () => [],
  draw(window, { match }) {
    const [table, panel] = window.columns([REST, 36]);
    table.center(2, `[${game.toLines(match)[0]}]`);
    return { lower: panel, whole: panel };
  },
  drawThumbnail: (window, match) => window.center(2, game.toLines(match)[0]),
};

const best = ({ sticks }: Nim['state']) => sticks % 4 || 1;

export const brain = {
  chooseMove: best,
  advise: (state) => ({ move: best(state) }),
  bestPlay: (state) => [best(state)],
  review(state, move) {
    const grade = state.sticks % 4 > 0 && move !== best(state) ? 'mistake' : null;
    const explanation = {
      sentence: t('Leave a multiple of four', 'Lascia un multiplo di quattro'),
      cells: [],
      continuation: [],
    };
    return {
      grade,
      reason: grade,
      explanation,
      best: [best(state)],
      loss: Number(Boolean(grade)),
      cost: Number(Boolean(grade)),
      chances: 0.5,
      threwWin: Boolean(grade),
      details: {},
    };
  },
};

export const nimProgram: Program<Nim> = { game };
