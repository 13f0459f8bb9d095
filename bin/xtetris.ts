import { main } from '../lib/cli/main';
import { xtetrisProgram } from '../lib/xtetris/program';

main(xtetrisProgram);
