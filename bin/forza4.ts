import { main } from '../lib/cli/main';
import { forza4Program } from '../lib/forza4/program';

main(forza4Program);
