import type { App } from '../../app';
import { Refusal, t } from '../../basics';
import {
  createMatch,
  HUMAN,
  isCpu,
  isHuman,
  sessionText,
  stateOf,
  withAssist,
  withKind,
  writtenMoves,
} from '../../game';
import type { GameTypes, Match } from '../../game';
import { choiceField, formScene, valueAt } from '../../terminal';

const text = {
  playFromHere: t('Play from here', 'Gioca da qui'),
  yourSide: t('Your side', 'Il tuo lato'),
  sides: [t('the side to move', 'chi deve muovere'), t('the other side', "l'altro lato")],
  opponent: t('Opponent', 'Avversario'),
};

/** Starts a new game from a position, with the side and the opponent that the player chooses. */
export function playFromHere<G extends GameTypes>(app: App<G>, match: Match<G>): void {
  const { game, context } = app;
  const { setup, players, seed } = match;
  const { turn } = stateOf(match);
  if (turn === null) throw new Refusal(sessionText.gameOver);
  const chosen = { side: 0, opponent: players.find(isCpu)?.kind ?? game.levels[game.levels.length - 1] };
  const submit = (): void => {
    const own = (turn + chosen.side) % 2;
    const { name = '' } =
      [players[own], ...players].find((player) => isHuman(player) && withKind(player, HUMAN).name) ?? {};
    const seated = players.map((_, seat) =>
      seat === own ? { name, kind: HUMAN } : { name: '', kind: chosen.opponent },
    );
    const begun = createMatch(
      game,
      { id: context.surroundings.freshId(), setup, seed, players: context.named(seated) },
      writtenMoves(match),
    );
    // It has been studied, and the CPU may have played its start: no score or result may pass for an unaided one.
    const assisted = withAssist(begun, 'undo');
    app.routes.play(app, { match: match.assists.includes('cpu') ? withAssist(assisted, 'cpu') : assisted });
  };
  if (players.length === 1) return submit();
  const fields = [
    choiceField(text.yourSide, valueAt(chosen, 'side'), [0, 1], (side) => text.sides[side]),
    choiceField(
      text.opponent,
      valueAt(chosen, 'opponent'),
      [...new Set([HUMAN, ...game.levels, chosen.opponent])],
      sessionText.kind,
    ),
  ];
  app.push(formScene(app, text.playFromHere, fields, { submit }));
}
