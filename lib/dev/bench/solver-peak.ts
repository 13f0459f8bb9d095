// Loaded before a command, this prints the peak memory of its process, in megabytes, as it exits.
import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  process.on('exit', () => writeSync(process.stderr.fd, `${process.resourceUsage().maxRSS / 1024}\n`));
}
