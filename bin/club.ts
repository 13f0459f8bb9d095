// What `forza4 club` and `xtetris club` both run. It is no command of its own.
import type { Program } from '../lib/cli/program';
import { clubOf } from '../lib/club/run';
import { forza4Program } from '../lib/forza4/program';
import type { GameTypes } from '../lib/game';
import { xtetrisProgram } from '../lib/xtetris/program';

export const runClub = clubOf([forza4Program, xtetrisProgram] as unknown as Program<GameTypes>[]);
