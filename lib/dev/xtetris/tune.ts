// Tunes one set of the solo weights by playing, and prints it after each generation:
//   node dist/lib/dev/xtetris/tune.js flawless|solo GENERATIONS [FILE]
// FILE keeps the progress, so that a run can be stopped and taken up again.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { seededRandom } from '../../basics';
import { evolve, type Genes } from './evolve';
import { FIRST_TUNING_SEED } from './match';
import { TRAININGS } from './trainings';

const SEEDS_PER_GENERATION = 100;

interface Progress {
  readonly generation: number;
  readonly genes: Genes;
}

function tune([name, generations, file]: readonly (string | undefined)[]): void {
  const training = TRAININGS.get(name ?? '');
  if (!training || !(Number(generations) > 0)) {
    console.error(`usage: tune.js ${[...TRAININGS.keys()].join('|')} GENERATIONS [FILE]`);
    process.exitCode = 2;
    return;
  }
  let progress: Progress =
    file && existsSync(file)
      ? JSON.parse(readFileSync(file, 'utf8'))
      : { generation: 0, genes: training.start };
  while (progress.generation < Number(generations)) {
    const { generation, genes } = progress;
    const seed = FIRST_TUNING_SEED + generation * SEEDS_PER_GENERATION;
    const next = evolve(genes, (variant) => training.fitness(variant, seed), seededRandom(seed));
    progress = { generation: generation + 1, genes: next.genes };
    if (file) writeFileSync(file, JSON.stringify(progress));
    console.log(progress.generation, next.meanFitness.toFixed(1), JSON.stringify(next.genes));
  }
}

tune(process.argv.slice(2));
