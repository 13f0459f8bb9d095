import { execFileSync } from 'node:child_process';
import type { BenchPart, Figure } from './report';
import { soloFigures } from './xtetris-solo';
import { filterSpeed, placementSpeed } from './xtetris-speed';
import { versusFigures } from './xtetris-versus';

const MOST_MEGABYTES = 256;

/** In a process of its own, so that other parts of the benchmark do not count. */
function memory(): Figure {
  const output = execFileSync(process.execPath, [require.resolve('#dist/lib/dev/xtetris/footprint.js')], {
    encoding: 'utf8',
  });
  const megabytes = Number(output);
  return {
    work: 'expert, peak memory of the whole process',
    measured: `${megabytes.toFixed(0)} MB`,
    target: `under ${MOST_MEGABYTES} MB`,
    met: megabytes < MOST_MEGABYTES,
  };
}

export const xtetrisBench: BenchPart = async function* ({ games }) {
  yield placementSpeed();
  yield filterSpeed();
  yield memory();
  yield* soloFigures(games);
  yield* versusFigures(games);
};
