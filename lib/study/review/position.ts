import { writtenMoves, type Match } from '../../game/match';
import { Refusal } from '../../basics/refusal';
import type { GameTypes } from '../../game/rules';
import type { Game } from '../../game/game';
import { choicesOf, isWithin, rangeOf, type Arguments } from '../../game/options';
import { newMatch } from '../../app/lineup';
import { REST } from '../../terminal/drawing/layout';
import { learnText as text } from '../text';
import { excerpt } from '../../basics/printable';
import { drawToCopy } from '../../terminal/widgets/copyable';
import { textField, valueAt } from '../../terminal/widgets/fields';
import { enterHint, escapeHint } from '../../terminal/widgets/keymap';
import type { Scene } from '../../terminal/widgets/scene';
import type { App } from '../../app/app';

/** Enough for the longest game there is. */
const LONGEST_INPUT = 100_000;

/** The flags that give a match's position. */
function flagsOf<G extends GameTypes>({ options, moveSeparator }: Game<G>, match: Match<G>): Arguments {
  const setup = Object.keys(options).map((name) => [name, String(Reflect.get(match.setup, name))]);
  const first = match.setup.first === 0 ? [] : [['first', '2']];
  return Object.fromEntries([...setup, ...first, ['moves', writtenMoves(match).join(moveSeparator)]]);
}

/** What was typed: bare moves, or a whole line as this screen shows it. */
function parseTyped<G extends GameTypes>({ options }: Game<G>, typed: string, present: Arguments): Arguments {
  const flags = [...typed.matchAll(/--(\w+)[\s=]+("[^"]*"|'[^']*'|\S+)/g)].map(([, name, value]) => [
    name,
    value.replace(/^["']|["']$/g, ''),
  ]);
  if (flags.length === 0) return { ...present, moves: typed };
  const known = flags.filter(
    ([name]) => name === 'first' || name === 'moves' || Object.hasOwn(options, name),
  );
  for (const [name, value] of known.filter(([name]) => name in options)) {
    const range = rangeOf(options[name]);
    if (range ? !isWithin(value, range) : !choicesOf(options[name])?.includes(value))
      throw new Refusal(text.badFlag(name, excerpt(value)));
  }
  return { moves: '', ...Object.fromEntries(known) };
}

/** Shows a position as moves to pass on, and takes another one. */
export function positionScene<G extends GameTypes>(
  app: App<G>,
  match: Match<G>,
  use: (typed: Match<G>) => void,
): Scene {
  const { game, context } = app;
  const present = flagsOf(game, match);
  const quoted = Object.entries(present).map(
    ([name, value = '']) => `--${name} ${/^\w+$/.test(value) ? value : `"${value}"`}`,
  );
  const entry = { typed: '' };
  const field = textField('', valueAt(entry, 'typed'), () => '', LONGEST_INPUT);
  return {
    selectable: true,
    title: () => text.positionTitle,
    hints: () => [enterHint(text.setUp), escapeHint()],
    paste: field.paste,
    press(input) {
      if (input.key !== 'enter') return field.press(input);
      const typed =
        entry.typed.trim() && newMatch(context, { ...parseTyped(game, entry.typed, present), seed: '0' });
      app.pop();
      if (typed) use(typed);
      return true;
    },
    draw(body) {
      const [, question, answer, heading, line] = body.rows([0, 1, 1, 1, REST], 1);
      question.write(2, 0, text.positionPrompt);
      field.draw(answer, true, app.look);
      heading.write(2, 0, text.passOn);
      drawToCopy(line, [game.id, 'replay', ...quoted].join(' '), app.look);
    },
  };
}
