import type { Command } from '../../app/command';
import { say, t } from '../../basics/text';
import type { Game } from '../../game/game';
import type { GameTypes } from '../../game/rules';

export const learnCommand = <G extends GameTypes>(game: Game<G>): Command<G> => ({
  name: 'learn',
  operands: {},
  description: t('Follow the course', 'Segui il corso'),
  options: Object.fromEntries(Object.entries(game.options).filter(([, { shapesPuzzles }]) => shapesPuzzles)),
  async run({ context, args, output }) {
    for (const { id, title, theme, exercises } of game.course?.(game.setupOf(args, 0)) ?? [])
      await output.report(
        { lesson: id, title: say(title, context.locale.language), theme, exercises, done: false },
        title,
      );
    return 0;
  },
});
