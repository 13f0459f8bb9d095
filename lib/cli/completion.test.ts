import { execFileSync } from 'node:child_process';
import { run } from '../dev/testing/commands';

const SCRIPTS = ['forza4', 'xtetris'].map((game) => run(`${game} completion bash`).stdout).join('\n');

test.each([
  ['xtetris sc', 'scores'],
  ['forza4 --p2 p', 'perfect planomat'],
  ['forza4 play --p2 = h', 'human hard'],
  ['forza4 solve --board =', '6x7 7x6'],
  ['forza4 solve --no', '--no-book --no-color'],
  ['forza4 --lang it completion z', 'zsh'],
  ['forza4 --name1 s', ''],
  ['forza4 show s', ''],
])('bash completes "%s" with "%s"', (typed, offers) => {
  const words = typed.split(' ');
  const tab = `COMP_WORDS=(${typed}); COMP_CWORD=${words.length - 1}; _${words[0]}; echo "\${COMPREPLY[*]}"`;
  expect(execFileSync('bash', ['-c', SCRIPTS + tab], { encoding: 'utf8' })).toBe(`${offers}\n`);
});

test('the script is for the shell that is asked for, or else for $SHELL', () => {
  const env = { SHELL: '/bin/zsh' };
  expect(run('forza4 completion bash', { env }).stdout).toContain('complete -o default');
  expect(run('forza4 completion', { env }).stdout).toContain('#compdef forza4');
});
