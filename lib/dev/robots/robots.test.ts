import { range, seededRandom } from '../../basics';
import { chooseMove } from '../../forza4/cpu/brain';
import { playDigits } from '../../forza4/rules';
import { PORTRAIT } from '../../game';
import { fitStrength, FORZA4_TRIALS, measure, XTETRIS_TRIALS } from './trials';

const trials = [...FORZA4_TRIALS, ...XTETRIS_TRIALS];

test.each(trials.map((trial) => [trial.where, trial.robot.id, trial] as const))(
  '%s: %s shows its habit more than the plain CPU does, and has a whole portrait',
  (_, __, trial) => {
    const { own, plain } = measure(trial, trial.robot.rating > 1500 ? 6 : 20);
    expect(own.rate).toBeGreaterThan(Math.max(0.4, plain.rate));
    expect(trial.robot.portrait.map((row) => /^[ -~]*$/.test(row) && row.length)).toEqual(
      Array(PORTRAIT.height).fill(PORTRAIT.width),
    );
  },
);

test('a habit does not make a strong robot overlook a four', () => {
  // Echobot would like column 3, and Flankotron column 2 as much as the block in 4.
  const state = playDigits('7x6', '16263');
  for (const robot of ['echobot', 'flankotron'])
    expect(range(30).map((seed) => chooseMove(state, robot, seededRandom(seed)))).toEqual(Array(30).fill(3));
});

test('a robot does not load the solver if the plain CPU of its rating does not', () => {
  const strengths = FORZA4_TRIALS.filter(({ robot }) => robot.rating <= 1250).map(({ strength }) => strength);
  expect(Math.max(...strengths)).toBeLessThanOrEqual(1250);
});

test('the fit makes up for a habit that costs games', () => {
  const [edges] = FORZA4_TRIALS.filter(({ robot }) => robot.id === 'edgetron');
  expect(Math.abs(fitStrength(edges, 60) - edges.strength)).toBeLessThan(100);
  expect(edges.strength).toBeGreaterThan(edges.robot.rating + 100);
});
