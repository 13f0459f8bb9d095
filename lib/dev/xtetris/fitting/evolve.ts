import { range, sum, type Random } from '../../../basics';

type Genes<Name extends string> = Readonly<Record<Name, number>>;

/** The share of the variants that are averaged into the next generation. */
const PARENTS = 1 / 3;
/** A gene varies by this share of its size, and at least by SMALLEST_STEP, which lets it leave 0. */
const SPREAD = 0.3;
const SMALLEST_STEP = 0.03;

const gaussian = (random: Random): number =>
  Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());

/** One generation of an evolution strategy: tries `pairs` mirrored pairs of variants, and averages the fittest. */
export function evolve<Name extends string>(
  genes: Genes<Name>,
  fitness: (genes: Genes<Name>) => number,
  pairs: number,
  random: Random,
): { genes: Genes<Name>; meanFitness: number } {
  const perGene = (value: (name: Name) => number): Genes<Name> =>
    Object.fromEntries(Object.keys(genes).map((name) => [name, value(name as Name)])) as Genes<Name>;
  const trials = range(pairs)
    .flatMap(() => {
      const steps = perGene((name) => gaussian(random) * (SPREAD * Math.abs(genes[name]) + SMALLEST_STEP));
      return [1, -1].map((sign) => perGene((name) => genes[name] + sign * steps[name]));
    })
    .map((variant) => ({ variant, score: fitness(variant) }))
    .sort((a, b) => b.score - a.score);
  const parents = trials.slice(0, Math.ceil(PARENTS * trials.length));
  return {
    genes: perGene((name) =>
      Number((sum(parents.map(({ variant }) => variant[name])) / parents.length).toFixed(3)),
    ),
    meanFitness: sum(trials.map(({ score }) => score)) / trials.length,
  };
}
