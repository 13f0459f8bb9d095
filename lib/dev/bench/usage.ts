// Loaded before a command, this prints what its process has used, in all its threads, as it exits.
import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

if (isMainThread)
  process.on('exit', () => writeSync(process.stderr.fd, JSON.stringify(process.resourceUsage())));
