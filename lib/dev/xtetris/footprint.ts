// Prints the peak memory, in megabytes, of a process in which the expert plays the games that search widest.
import { cpu, playOut, soloStart, versusStart } from './match';

const SMALL_STOCKS = [4, 5, 9, 10, 20];

const expert = cpu('expert');
for (const pieces of SMALL_STOCKS) playOut(soloStart(pieces), [expert], pieces);
playOut(versusStart(0), [expert, expert], 0);
console.log(process.resourceUsage().maxRSS / 1024);
