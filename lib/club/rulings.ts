import { insist, Queue } from '../basics';
import type { Organiser } from './organiser';
import { rulingFor, type Ruling } from './store/games';
import { clubText as text } from './text';

/** Each recount needs the rulings before it. */
const recounts = new Queue();

/**
 * Voids a game or sets its result, and ends it if it is unfinished. Tables and ratings follow. A ruling that agrees
 * with the board takes an earlier one back. Rejects with a `Refusal`.
 */
export const rule = (organiser: Organiser, id: string, ruling: Ruling): Promise<void> =>
  recounts.add(async () => {
    const { store, games, present } = organiser.club;
    const finished = store.games.finishedGame(id);
    const isAsPlayed = ruling === (finished && rulingFor(finished.winner));
    insist(ruling === 'void' || isAsPlayed || games.get(id).stored.tournament, text.onlyVoid);
    const storeStandings =
      finished?.rated && isAsPlayed === Boolean(finished.ruling)
        ? await store.standings.recount(finished.game, finished.season, id, isAsPlayed)
        : undefined;
    const known = games.get(id);
    const { players, tournament } = known.stored;
    organiser.change(
      ruling === 'void' ? `voided game ${id}` : `set the result of game ${id} to ${ruling}`,
      () => {
        games.callOff(known);
        store.games.setRuling(id, isAsPlayed ? null : ruling);
        storeStandings?.();
        for (const member of players) store.notices.add(member, { ruled: id, ruling, players });
      },
    );
    if (tournament) games.tournamentGames.tell({ tournament, id });
    present.changedFor(...players);
  });
