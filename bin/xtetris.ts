import { main } from '../lib/cli/main';
import { xtetrisProduct } from '../lib/xtetris/product';

main(xtetrisProduct);
