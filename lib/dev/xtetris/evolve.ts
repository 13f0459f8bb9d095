import { range, sum, type Random } from '../../basics';

export type Genes = Readonly<Record<string, number>>;

const PAIRS = 12;
const PARENTS = 8;
/** A weight varies by this part of its size, and at least by SMALLEST_STEP. */
const SPREAD = 0.3;
const SMALLEST_STEP = 0.03;

const gaussian = (random: Random): number =>
  Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());

const mapGenes = (genes: Genes, change: (value: number, name: string) => number): Genes =>
  Object.fromEntries(Object.entries(genes).map(([name, value]) => [name, change(value, name)]));

/** One generation of an evolution strategy: tries mirrored pairs of variants, and averages the fittest. */
export function evolve(
  genes: Genes,
  fitness: (genes: Genes) => number,
  random: Random,
): { genes: Genes; meanFitness: number } {
  const trials = range(PAIRS)
    .flatMap(() => {
      const steps = mapGenes(genes, (value) => gaussian(random) * (SPREAD * Math.abs(value) + SMALLEST_STEP));
      return [1, -1].map((sign) => mapGenes(genes, (value, name) => value + sign * steps[name]));
    })
    .map((variant) => ({ variant, score: fitness(variant) }))
    .sort((a, b) => b.score - a.score);
  const parents = trials.slice(0, PARENTS);
  return {
    genes: mapGenes(genes, (_, name) =>
      Number((sum(parents.map(({ variant }) => variant[name])) / PARENTS).toFixed(3)),
    ),
    meanFitness: sum(trials.map(({ score }) => score)) / trials.length,
  };
}
