import { attempt, orRefusal, pick, range, seededRandom, sum } from '../basics';
import { DAY, disk, pass, SECOND, sleepMachine, TestClub } from '../dev/testing/club-in-process';
import { isOver, playerNumber, stateOf, writtenMoves } from '../game';
import { NEW_RATING, outcomeFor, ratingAfter, SCORES } from '../profile';
import { rule } from './rulings';
import { standingsOf } from './tables';

const NAMES = ['anna', 'bruno', 'carla', 'dario', 'elena'];
const CLOCKS = [undefined, '1d', '0.5+1', '2+0'];

/** The standings, the tournaments' tables and each member's statistics, worked out from the stored moves alone. */
function expected({ store }) {
  const finished = store.db
    .all('SELECT id, ruling FROM games ORDER BY ending')
    .map(({ id, ruling }) => ({ ...store.games.read(id), isVoid: ruling === 'void' }))
    .filter(({ match }) => isOver(match) && match.end?.cause !== 'aborted');
  const rows = NAMES.map((name) => ({
    name,
    ...NEW_RATING,
    won: 0,
    drawn: 0,
    lost: 0,
    scores: {},
    games: [],
  }));
  for (const { match, players, tournament, isVoid } of finished) {
    const before = players.map((member) => ({ ...rows[member - 1] }));
    players.forEach((member, seat) => {
      const row = rows[member - 1];
      const outcome = outcomeFor({ winner: playerNumber(stateOf(match).winner) }, seat);
      if (tournament && !isVoid) (row.scores[tournament] ??= []).push(SCORES[outcome]);
      if (match.played < 2) return;
      row.games.push(`${match.id} ${outcome}`);
      if (isVoid) return;
      Object.assign(row, ratingAfter(before[seat], before[1 - seat], SCORES[outcome]), {
        [outcome]: row[outcome] + 1,
      });
    });
  }
  return rows;
}

function checkTables(club) {
  const rows = expected(club);
  const rowOf = ({ name }) => rows.find((row) => row.name === name);
  for (const standing of standingsOf(club, 'forza4')) {
    const { name, rating, won, drawn, lost } = rowOf(standing);
    expect(standing).toEqual({ name, rating: Math.round(rating), won, drawn, lost });
  }
  for (const { id } of club.store.tournaments.list('all'))
    for (const { member, points, played, bye } of club.director.get(id).table) {
      const scores = rows[member - 1].scores[id] ?? [];
      expect([points, played]).toEqual([sum(scores) + (bye ? 1 : 0), scores.length]);
    }
  rows.forEach(({ games }, index) => {
    const { finished } = club.contextFor(index + 1, 'forza4').record.results;
    const seatOf = ({ players }) => players.findIndex(({ kind }) => kind === 'human');
    expect(finished.map((result) => `${result.id} ${outcomeFor(result, seatOf(result))}`).sort()).toEqual(
      games.toSorted(),
    );
    const own = club.games.of(index + 1);
    expect(own.filter(({ isLive }) => isLive).length).toBeLessThan(2);
    if (club.store.members.get(index + 1).isRemoved) expect(own).toEqual([]);
  });
  expect([...club.games.unfinished.keys()].sort()).toEqual(club.store.games.unfinishedIds.sort());
  return rows;
}

test.each([1, 2, 3])(
  'through kills, a full disk and jumps of the calendar, every table, rating and statistic is what the stored games give (seed %i)',
  async (seed) => {
    const random = seededRandom(seed);
    const test = await TestClub.with(...NAMES);
    const leaves = new Map();
    /** Each game as its players last saw it. */
    const seen = new Map();
    const happened = { refusedByDisk: 0, kills: 0 };
    const anyone = () => pick(random, test.club.store.members.active).name;
    const timesLeft = () => [...test.club.games.unfinished].map(([id, game]) => [id, game.timeLeft]);

    async function act() {
      const game =
        test.club.games.unfinished.size > 0 && pick(random, [...test.club.games.unfinished.values()]);
      for (let moves = 0; game && !isOver(game.match) && moves < 4; moves++) {
        const action =
          random() < 0.06 ? { type: 'resign' } : { type: 'move', move: Math.floor(6 * random()) };
        const refused = await test.act(game.match.players[game.turn ?? 0].name, game.match.id, action);
        if (refused?.code === 'not-saved') happened.refusedByDisk++;
        seen.set(game.match.id, game.room.runner.match);
      }
    }
    function comeOrGo(name = anyone()) {
      if (!leaves.has(name)) leaves.set(name, test.arrive(name)[0]);
      else if (random() < 0.3) {
        leaves.get(name)();
        leaves.delete(name);
      }
    }
    async function kill() {
      // The last write is cut short at any point.
      disk.room = Math.floor(30 * random());
      await act();
      const before = [...test.club.games.unfinished.values()].map(({ match, timeLeft = 0 }) => ({
        match,
        timeLeft,
      }));
      await test.kill(Math.floor(9 * DAY * random()));
      for (const { match, timeLeft } of before) {
        // A write that was cut short after its last needed byte does count.
        const game = test.club.games.get(match.id);
        if (game.match.played === match.played && !isOver(game.match))
          expect(game.timeLeft ?? 0).toBeGreaterThanOrEqual(timeLeft - 1);
      }
      leaves.clear();
      happened.kills++;
    }
    function jumpCalendar() {
      const before = timesLeft();
      if (random() < 0.3) sleepMachine(DAY);
      else jest.setSystemTime(Date.now() + Math.round((random() - 0.5) * 800 * DAY));
      expect(timesLeft()).toEqual(before);
    }
    const terms = () => ({ clock: pick(random, CLOCKS) });
    const events = [
      [40, act],
      [10, comeOrGo],
      [8, () => test.begin(terms(), [anyone(), anyone()])],
      [8, () => pass(Math.floor(20 * SECOND * random()))],
      [3, () => (disk.room = Math.floor(40 * random()))],
      [6, () => (disk.room = Infinity)],
      [3, jumpCalendar],
      [2, kill],
      [2, () => test.club.games.of(2).forEach((game) => test.lobby('bruno').abort(game))],
      [1, () => test.tournament(pick(random, ['league', 'swiss']), terms())],
      [1, () => test.tournament('arena', { minutes: '2' })],
      [
        1,
        () => [...test.club.director.unfinished.keys()].slice(0, 1).forEach((id) => test.endTournament(id)),
      ],
      [
        1,
        () =>
          Promise.all([
            orRefusal(rule(test.organiser, [String(Math.ceil(20 * random()))], 'void')),
            pass(10),
          ]),
      ],
    ].flatMap(([weight, event]) => range(weight).map(() => event));

    for (const step of range(500)) {
      await attempt(
        step === 400 ? () => ((disk.room = Infinity), test.organiser.remove('elena')) : pick(random, events),
      );
      await pass(0);
      if (step % 100 === 0) checkTables(test.club);
    }
    checkTables(test.club);
    const rows = checkTables((await test.kill()).club);
    for (const [id, match] of seen) {
      expect(writtenMoves(test.match(id)).slice(0, match.played)).toEqual(writtenMoves(match));
      if (isOver(match)) expect(stateOf(test.match(id))).toEqual(stateOf(match));
    }
    expect(test.logged.filter((entry) => entry instanceof Error)).toEqual([]);
    // The run has met what it is about.
    expect(
      Math.min(happened.kills, happened.refusedByDisk, ...rows.map(({ games }) => games.length)),
    ).toBeGreaterThan(2);
  },
);
