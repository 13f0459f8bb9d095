import yargs from 'yargs/yargs';
import { formatFigure, type BenchPart } from './report';

/** Loaded one at a time, so that no part's memory counts against another. */
const PARTS: Record<string, () => Promise<BenchPart>> = {
  terminal: async () => (await import('./terminal')).terminalBench,
  saves: async () => (await import('./saves')).savesBench,
  network: async () => (await import('./network')).networkBench,
  club: async () => (await import('./club')).clubBench,
  folder: async () => (await import('./folder')).folderBench,
  solver: async () => (await import('./solver')).solverBench,
  xtetris: async () => (await import('./xtetris')).xtetrisBench,
  'xtetris-people': async () => (await import('./xtetris-people')).xtetrisPeopleBench,
  review: async () => (await import('./review')).reviewBench,
  robots: async () => (await import('./robots')).robotsBench,
  course: async () => (await import('./course')).courseBench,
  rush: async () => (await import('./rush')).rushBench,
  'forza4-levels': async () => (await import('./forza4-levels')).forza4LevelsBench,
  'forza4-coach': async () => (await import('./forza4-coach')).forza4CoachBench,
  'forza4-openings': async () => (await import('./forza4-openings')).forza4OpeningsBench,
  'forza4-puzzles': async () => (await import('./forza4-puzzles')).forza4PuzzlesBench,
  'xtetris-puzzles': async () => (await import('./xtetris-puzzles')).xtetrisPuzzlesBench,
  'xtetris-lessons': async () => (await import('./xtetris-lessons')).xtetrisLessonsBench,
};

const [GAMES, MEMBERS] = [200, 1000];

async function main(): Promise<void> {
  const { only, games, ...options } = yargs(process.argv.slice(2))
    .scriptName('npm run bench --')
    .options({
      only: { type: 'string', array: true, choices: Object.keys(PARTS), default: Object.keys(PARTS) },
      peer: { type: 'string', describe: "The peer solver's command; {board} stands for 6x7 or 7x6" },
      baseline: { type: 'string', describe: 'The command of another build of forza4, to time its hints' },
      games: {
        type: 'number',
        describe: `Games in each contest (${GAMES}), or members of the large club (${MEMBERS})`,
      },
    })
    .strict()
    .parseSync();
  for (const name of only) {
    console.log(name);
    const size = games ?? (name === 'club' ? MEMBERS : GAMES);
    for await (const figure of (await PARTS[name]())({ ...options, games: size }))
      console.log(formatFigure(figure));
  }
}

void main();
