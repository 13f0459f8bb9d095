// An organiser's decisions on games. Tables and ratings follow. Each function rejects with a `Refusal`.
import { groupsOf, insist, Queue } from '../basics';
import type { Organiser } from './organiser';
import { rulingFor, type Ruling } from './store/games';
import { clubText as text } from './text';

/** Each recount needs the rulings before it. */
const recounts = new Queue();

/** Voids games or sets their result, and ends those that are unfinished. A ruling that agrees with the board takes an earlier one back. */
export const rule = (organiser: Organiser, ids: readonly string[], ruling: Ruling): Promise<void> =>
  recounts.add(async () => {
    const { store, games, present } = organiser.club;
    const cases = ids.map((id) => {
      const finished = store.games.finishedGame(id);
      const { players, tournament } = finished
        ? { ...finished, players: [finished.player1, finished.player2] }
        : games.get(id).stored;
      const isAsPlayed = ruling === (finished && rulingFor(finished.winner));
      insist(ruling === 'void' || isAsPlayed || tournament, text.onlyVoid);
      return { id, finished, players, tournament, isAsPlayed };
    });
    const rerated = cases.flatMap(({ finished, isAsPlayed }) =>
      finished?.rated && isAsPlayed === Boolean(finished.ruling) ? { ...finished, counts: isAsPlayed } : [],
    );
    const writes: (() => void)[] = [];
    for (const same of groupsOf(rerated, ({ game, season }) => `${game} ${season}`))
      writes.push(
        await store.standings.recount(
          same[0].game,
          same[0].season,
          new Map(same.map(({ id, counts }) => [id, counts])),
        ),
      );
    organiser.change(`ruled on game ${ids.join(', ')}: ${ruling}`, () => {
      for (const { id, finished, players, isAsPlayed } of cases) {
        if (!finished) games.callOff(games.get(id));
        store.games.setRuling(id, isAsPlayed ? null : ruling);
        for (const member of players) store.notices.add(member, { ruled: id, ruling, players });
      }
      for (const write of writes) write();
    });
    for (const { id, tournament, players } of cases) {
      if (tournament) games.tournamentGames.tell({ tournament, id });
      present.changedFor(...players);
    }
  });

/** Voids all of a member's finished games of this season, and resolves to their IDs. */
export async function voidAllOf(organiser: Organiser, member: number): Promise<string[]> {
  const { games, standings } = organiser.club.store;
  const ids = games
    .finished({ member }, -1)
    .flatMap(({ id, season, ruling }) => (season === standings.season && ruling !== 'void' ? id : []));
  insist(ids.length > 0, text.nothingToVoid);
  await rule(organiser, ids, 'void');
  return ids;
}
