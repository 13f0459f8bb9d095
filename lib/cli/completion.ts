import path from 'node:path';
import type { GameTypes } from '../game/rules';
import { choicesOf } from '../game/options';
import { cliText as text } from './text';
import { GLOBAL_OPTIONS, UsageError, type Command } from '../app/command';

/** The flag by which yargs' scripts ask for completions. Scripts that are already installed use it too. */
export const COMPLETE = '--get-yargs-completions';

/** Where nothing is offered, both fall back on file names. */
const SCRIPTS = new Map<string, (game: string) => string>([
  [
    'bash',
    (game) => `# Add to ~/.bashrc: source <(${game} completion bash)
_${game}() {
  COMPREPLY=($(${game} ${COMPLETE} "\${COMP_WORDS[@]:0:COMP_CWORD+1}"))
}
complete -o default -F _${game} ${game}
`,
  ],
  [
    'zsh',
    (game) => `#compdef ${game}
# Add to ~/.zshrc, after compinit: source <(${game} completion zsh)
_${game}() {
  compset -P '--*='
  local -a offers=($(${game} ${COMPLETE} "\${(@)words[1,CURRENT]}"))
  if (( $#offers )); then compadd -a offers; else _files; fi
}
compdef _${game} ${game}
`,
  ],
]);

export const completionCommand = <G extends GameTypes>(): Command<G> => ({
  name: 'completion',
  operands: { '[SHELL]': text.shell },
  description: text.commands.completion,
  options: {},
  async run({ context, args, output }) {
    const shell = args.SHELL ?? (path.basename(process.env.SHELL ?? '') === 'zsh' ? 'zsh' : 'bash');
    const script = SCRIPTS.get(shell);
    if (!script) throw new UsageError(text.unknownShell(shell));
    await output.write(script(context.game.id));
    return 0;
  },
});

/** What may stand for the last of `typed`. yargs' own answer knows nothing of the default command's flags. */
export function completions<G extends GameTypes>(
  commands: readonly Command<G>[],
  typed: readonly string[],
): string[] {
  // bash gives the `=` of `--p2=ha` as a word of its own, and zsh does not.
  const words = typed.flatMap((word) => (word.startsWith('--') ? word.split('=') : [word]));
  const current = words.pop()?.replace(/^=$/, '') ?? '';
  const before = words.filter((word) => word !== '=');
  const command = commands.find(({ name }) => before.includes(name));
  const options = { ...(command ?? commands[0]).options, ...GLOBAL_OPTIONS };
  const [, awaiting] =
    Object.entries(options).find(([name, { takes }]) => takes && before.at(-1) === `--${name}`) ?? [];
  const offers = (): readonly string[] => {
    if (awaiting) return choicesOf(awaiting) ?? [];
    if (current.startsWith('-')) return Object.keys(options).map((name) => `--${name}`);
    if (command?.name === 'completion') return [...SCRIPTS.keys()];
    if (command?.name === 'puzzle') return ['daily'];
    return command ? [] : commands.map(({ name }) => name);
  };
  return offers().filter((offer) => offer.startsWith(current));
}
