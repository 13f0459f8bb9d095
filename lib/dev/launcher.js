#!/usr/bin/env node
// The build copies this file to each command's name. It runs that command's bundle from V8's code cache,
// which another version of Node passes over, compiling the source instead.
const fs = require('node:fs');
const path = require('node:path');
const vm = require('node:vm');

const bundle = path.join(__dirname, '../bundles', path.basename(__filename));
const options = { filename: bundle, cachedData: fs.readFileSync(`${bundle}.cache`) };
new vm.Script(fs.readFileSync(bundle, 'utf8'), options).runInThisContext()(require, __dirname);
