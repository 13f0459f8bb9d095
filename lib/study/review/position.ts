import { LONGEST_WRITTEN_GAME, termOptions, writtenGame, type App } from '../../app';
import { excerpt, Refusal, t, type Text } from '../../basics';
import { accepts, setupFlags, writtenMoves } from '../../game';
import type { Arguments, Game, GameTypes, Match, Options } from '../../game';
import { drawToCopy, onKey, REST, textField, valueAt, type Scene } from '../../terminal';

const text = {
  title: t('Position', 'Posizione'),
  prompt: t(
    'Type or paste the moves of another position:',
    "Scrivi o incolla le mosse di un'altra posizione:",
  ),
  passOn: t('This position, to pass on:', 'Questa posizione, da condividere:'),
  badFlag: (name: string, value: string): Text =>
    t(`--${name} cannot be "${excerpt(value)}"`, `--${name} non può essere "${excerpt(value)}"`),
  outsideMoves: (word: string): Text =>
    t(
      `"${excerpt(word)}" is outside --moves: put all the moves in quotes`,
      `"${excerpt(word)}" è fuori da --moves: metti tutte le mosse tra virgolette`,
    ),
  setUp: t('set up', 'imposta'),
};

/** The field has one line, so this stands for the line ends of what is pasted, such as a drawn grid. */
const LINE_END = '¶';
const FLAG = /--([a-z]+)[ =]+("[^"]*"|'[^']*'|\S+)/g;

/** Takes the flags out of what was typed. The moves are the value of `--moves`, or else all the rest. */
function splitFlags<G extends GameTypes>(game: Game<G>, typed: string): Arguments {
  const options: Options = { ...game.options, ...termOptions('first') };
  const rest = typed.replace(FLAG, ' ');
  const flags: Partial<Record<string, string>> = {};
  for (const [, name, quoted] of typed.matchAll(FLAG)) {
    const value = quoted.replace(/^["']|["']$/g, '');
    if (name !== 'moves' && !Object.hasOwn(options, name)) continue;
    if (name !== 'moves' && !accepts(options[name], value)) throw new Refusal(text.badFlag(name, value));
    flags[name] = value;
  }
  // `--moves 4 4 5 3` must not be read as `4`.
  const stray = rest.split(/\s+/).find((word) => /\d/.test(word) && !word.endsWith(game.id));
  if (flags.moves !== undefined && stray) throw new Refusal(text.outsideMoves(stray));
  return { moves: rest, ...flags };
}

/** Shows a position as moves to pass on, and takes another one. */
export function positionScene<G extends GameTypes>(
  app: App<G>,
  match: Match<G>,
  use: (typed: Match<G>) => void,
): Scene {
  const { game, context } = app;
  const current = {
    ...setupFlags(game.options, match.setup),
    ...(match.setup.first === 1 && { first: '2' }),
  };
  const shown = { ...current, moves: writtenMoves(match).join(game.moveSeparator) };
  const quoted = Object.entries(shown).map(
    ([name, value]) => `--${name} ${/^\w+$/.test(value) ? value : `"${value}"`}`,
  );
  const entry = { typed: '' };
  const field = textField(text.title, valueAt(entry, 'typed'), () => '', LONGEST_WRITTEN_GAME);
  const setUp = (): void => {
    const { moves = '', ...flags } = splitFlags(game, entry.typed.replaceAll(LINE_END, '\n'));
    // A whole command line, as this screen shows it, leaves out only what is the default.
    const defaults = entry.typed.includes('--moves') ? {} : current;
    const typed = writtenGame(context, moves, { ...flags, seed: '0' }, defaults);
    app.pop();
    use(typed.match);
    app.warn(typed.notice);
  };
  return {
    selectable: true,
    title: () => text.title,
    keys: () => [onKey('enter', text.setUp, () => (entry.typed.trim() ? setUp() : app.pop())), ...field.keys],
    paste: (pasted) => field.paste?.(pasted.trim().replace(/\r\n?|\n/g, LINE_END)),

    draw(body) {
      const [, question, answer, heading, line] = body.rows(
        [0, body.wrap(text.prompt, body.width - 2).length, 1, 1, REST],
        1,
      );
      question.sub(2, 0).paragraph(0, text.prompt);
      field.draw(answer, true, app.look);
      heading.write(2, 0, text.passOn);
      drawToCopy(line, [game.id, 'replay', ...quoted].join(' '), app.look);
    },
  };
}
