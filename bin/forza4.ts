import { main } from '../lib/cli/main';
import { forza4Product } from '../lib/forza4/product';

main(forza4Product);
