// A completion script holds all that it offers, so Tab never waits for the program to start.
import path from 'node:path';
import { GLOBAL_OPTIONS, UsageError, type Command } from '../app';
import { excerpt, t, type Text } from '../basics';
import { choicesOf, type GameTypes } from '../game';

const text = {
  description: t('Print a completion script', 'Stampa lo script di completamento'),
  shell: t('bash or zsh; by default that of $SHELL', 'bash o zsh; predefinita: quella di $SHELL'),
  unknownShell: (name: string): Text =>
    t(
      `There is completion for bash and zsh, not for "${excerpt(name)}"`,
      `Il completamento esiste per bash e zsh, non per "${excerpt(name)}"`,
    ),
};

/** The branches of the shell's `case` for one command, which was `typed` or is the default. */
function branchesFor<G extends GameTypes>(
  typed: string,
  command: Command<G>,
  operands: readonly string[],
): string[] {
  const options = Object.entries({ ...command.options, ...GLOBAL_OPTIONS });
  const branch = (pattern: string, offers: readonly string[]): string =>
    `    ${typed}:${pattern}) echo ${offers.join(' ')} ;;`;
  const flags = options.map(([name]) => `--${name}`);
  return [
    ...options.flatMap(([name, option]) =>
      option.takes ? branch(`--${name}:*`, choicesOf(option) ?? []) : [],
    ),
    branch('*:-*', flags),
    branch('*', operands),
  ];
}

/** A function for both shells. It takes the word being typed, then the words before it. */
function offersFunction<G extends GameTypes>(program: string, commands: readonly Command<G>[]): string {
  const names = commands.map(({ name }) => name);
  const branches = [
    ...commands.flatMap((command) => branchesFor(command.name, command, command.suggestions ?? [])),
    ...branchesFor('', commands[0], names),
  ];
  return `_${program}_offers() {
  local current="$1" command= previous= word=
  shift
  for word in "$@"; do
    case "$word" in ${names.join('|')}) command="\${command:-$word}" ;; esac
    [ "$word" = "=" ] || previous="$word"
  done
  case "$command:$previous:$current" in
${branches.join('\n')}
  esac
}`;
}

/** Where nothing is offered, both fall back on file names. bash makes three words of `--p2=ha`, and zsh one. */
const SCRIPTS = new Map<string, (program: string, offers: string) => string>([
  [
    'bash',
    (program, offers) => `# Add to ~/.bashrc: source <(${program} completion bash)
${offers}
_${program}() {
  local current="\${COMP_WORDS[COMP_CWORD]#=}"
  COMPREPLY=($(compgen -W "$(_${program}_offers "$current" "\${COMP_WORDS[@]:1:COMP_CWORD-1}")" -- "$current"))
}
complete -o default -F _${program} ${program}
`,
  ],
  [
    'zsh',
    (program, offers) => `#compdef ${program}
# Add to ~/.zshrc, after compinit: source <(${program} completion zsh)
${offers}
_${program}() {
  compset -P '--*='
  local -a offers=($(_${program}_offers "$PREFIX" \${words[2,CURRENT-1]} \${IPREFIX%=}))
  compadd -a offers || _files
}
compdef _${program} ${program}
`,
  ],
]);

export function completionCommand<G extends GameTypes>(others: readonly Command<G>[]): Command<G> {
  const completion: Command<G> = {
    name: 'completion',
    operands: { '[SHELL]': text.shell },
    suggestions: [...SCRIPTS.keys()],
    description: text.description,
    options: {},
    async run({ context: { game }, args, output }) {
      const shell = args.SHELL ?? (path.basename(process.env.SHELL ?? '') === 'zsh' ? 'zsh' : 'bash');
      const script = SCRIPTS.get(shell);
      if (!script) throw new UsageError(text.unknownShell(shell));
      await output.write(script(game.id, offersFunction(game.id, [...others, completion])));
      return 0;
    },
  };
  return completion;
}
