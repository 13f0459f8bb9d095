// Prints the skill of each rating, for SKILLS in lib/xtetris/people/traits.ts.
// Arguments: the games for each rating, and to resume a run, the last list that it printed.
import { drawMove } from '../../xtetris/people/model';
import { RATING_STEP, SCALE, STAGES, traitsOfSkill } from '../../xtetris/people/traits';
import { FIRST_TUNING_SEED, type Player } from '../xtetris/match';
import { expectedShare, resultOf, settingWhereEven } from './games';

const games = Number(process.argv[2] ?? 1500);
/** A step of 100 is about this much skill. */
const TYPICAL_STEP = 0.34;
const GAIN = 4;

function playerOf(skill: number): Player {
  const traits = traitsOfSkill(skill);
  return (state, random) => drawMove(state, traits, random);
}

const skills = JSON.parse(process.argv[3] ?? '[0]') as number[];
for (const rating of SCALE.slice(skills.length)) {
  // Each rating is set against the one 200 below it, and the second against the first.
  const steps = Math.min(2, skills.length);
  const weaker = skills[skills.length - steps];
  const firstSeed = FIRST_TUNING_SEED + skills.length * games;
  const surplus = (skill: number, game: number): number =>
    resultOf([playerOf(skill), playerOf(weaker)], firstSeed + game) - expectedShare(steps * RATING_STEP);
  const skill = settingWhereEven(surplus, { from: weaker + steps * TYPICAL_STEP, gain: GAIN, games });
  if (skill > STAGES.length - 1) throw new Error(`No stage is strong enough for ${rating}.`);
  skills.push(Number(skill.toFixed(3)));
  console.log(rating, JSON.stringify(skills));
}
