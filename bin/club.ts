// What `forza4 club` and `xtetris club` both run. It is no command of its own.
import type { Product } from '../lib/cli/product';
import { clubOf } from '../lib/club/run';
import { forza4Product } from '../lib/forza4/product';
import type { GameTypes } from '../lib/game/rules';
import { xtetrisProduct } from '../lib/xtetris/product';

export const runClub = clubOf([forza4Product, xtetrisProduct] as unknown as Product<GameTypes>[]);
