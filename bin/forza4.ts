#!/usr/bin/env node
import { main } from '../lib/app/cli/main';
import { forza4Product } from '../lib/app/forza4/product';

main(forza4Product);
