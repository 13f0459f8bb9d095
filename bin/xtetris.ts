#!/usr/bin/env node
import { main } from '../lib/app/cli/main';
import { xtetrisProduct } from '../lib/app/xtetris/product';

main(xtetrisProduct);
