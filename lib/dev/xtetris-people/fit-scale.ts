// Prints a better list of SKILLS for lib/xtetris/people/traits.ts. Its argument is the games for each pair of ratings.
import { SCALE, valueAtRating } from '../../game';
import { SKILLS } from '../../xtetris/people/traits';
import { fitScale } from '../fit-scale';
import { rated, shareOf } from './games';

const games = Number(process.argv[2] ?? 1000);

fitScale({
  ratings: SCALE,
  settingOf: (rating) => valueAtRating(SKILLS, rating),
  contest: (stronger, weaker, seed) => shareOf([rated(stronger), rated(weaker)], games, seed),
});
