import { newMatch, type App } from '../../app';
import { present, Refusal, t } from '../../basics';
import {
  describeKind,
  formatKind,
  HUMAN,
  isCpu,
  isHuman,
  person,
  sessionText,
  stateOf,
  withAssist,
  withKind,
  writtenMoves,
} from '../../game';
import type { GameTypes, Match, PlayerKind } from '../../game';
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
  const { setup, players } = match;
  const { turn } = stateOf(match);
  if (turn === null) throw new Refusal(sessionText.gameOver);
  const levels = game.levels.map((level): PlayerKind => ({ kind: 'level', level }));
  const last = players.find(isCpu);
  const opponents = present<PlayerKind>({ kind: HUMAN }, ...levels, last?.kind === 'rating' && last);
  const same = opponents.find((kind) => last && formatKind(kind) === formatKind(last));
  const chosen = { side: 0, opponent: same ?? levels[levels.length - 1] };
  const submit = (): void => {
    const own = (turn + chosen.side) % 2;
    const { name = '' } =
      [players[own], ...players].find(
        (player) => isHuman(player) && withKind(player, { kind: HUMAN }).name,
      ) ?? {};
    const seated = players.map((_, seat) => (seat === own ? person(name) : { ...chosen.opponent, name: '' }));
    const begun = newMatch(
      context,
      { setup, starter: setup.first },
      seated.map((kind) => ({ kind, name: kind.name })),
      writtenMoves(match),
    );
    // It has been studied, and the CPU may have played its start: no score or result may pass for an unaided one.
    const assisted = withAssist(begun, 'position');
    app.routes.play(app, { match: match.assists.includes('cpu') ? withAssist(assisted, 'cpu') : assisted });
  };
  if (players.length === 1) return submit();
  const fields = [
    choiceField(text.yourSide, valueAt(chosen, 'side'), [0, 1], (side) => text.sides[side]),
    choiceField(text.opponent, valueAt(chosen, 'opponent'), opponents, describeKind),
  ];
  app.push(formScene(app, text.playFromHere, fields, { submit }));
}
