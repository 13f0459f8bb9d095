import { range, seededRandom, sum } from '../../basics';
import { pairArena, pairLeague, pairSwiss } from './pairing';

const SIZES = [...range(23).map((size) => size + 2), 31, 50, 99, 128, 199, 200];

const field = (size) =>
  range(size).map((at) => ({ member: at + 1, points: 0, meetings: [], bye: undefined }));
const byPoints = (players) => players.toSorted((a, b) => b.points - a.points);
const extraStarts = ({ meetings }) => sum(meetings.map(({ started }) => (started ? 1 : -1)));

/** Plays the pairs with random results, after checking that nobody is in two of them. */
function play(players, pairs, random, { atOnce = false } = {}) {
  if (!atOnce) expect(new Set(pairs.flat()).size).toBe(2 * pairs.length);
  for (const [first, second] of pairs) {
    const score = [0, 0, 0.5, 1, 1][Math.floor(5 * random())];
    players[first - 1].meetings.push({ opponent: second, started: true });
    players[second - 1].meetings.push({ opponent: first, started: false });
    players[first - 1].points += score;
    players[second - 1].points += 1 - score;
  }
}

/** `attendance` is the chance that a player takes part in a round. Returns the players, and the rounds that were played. */
function swiss(size, rounds, seed, attendance = 1) {
  const [players, random, played] = [field(size), seededRandom(seed, size), []];
  while (played.length < rounds) {
    const here = byPoints(players).filter(() => random() < attendance);
    const round = pairSwiss(here, rounds - played.length - 1);
    if (!round) break;
    expect([...round.pairs.flat(), round.bye ?? []].flat().sort()).toEqual(
      here.map(({ member }) => member).sort(),
    );
    played.push(round.pairs.map(([a, b]) => Math.abs(players[a - 1].points - players[b - 1].points)));
    play(players, round.pairs, random);
    if (!round.bye) continue;
    expect(players[round.bye - 1].bye).toBeUndefined();
    players[round.bye - 1].bye = played.length;
    players[round.bye - 1].points++;
  }
  for (const { meetings } of players)
    expect(new Set(meetings.map(({ opponent }) => opponent)).size).toBe(meetings.length);
  return { players, played };
}

describe.each(SIZES)('with %d players', (size) => {
  const seeds = range(size > 30 ? 1 : 6);

  test('a Swiss has no repeats, even starts, and one bye at most for each', () => {
    for (const seed of seeds) {
      const rounds = Math.min(7, size - 1 + (size % 2));
      const { players, played } = swiss(size, 7, seed);
      expect(played).toHaveLength(rounds);
      // Where everyone meets nearly everyone, there is little choice of opponents left to even the starts with.
      expect(Math.max(...players.map((player) => Math.abs(extraStarts(player))))).toBeLessThanOrEqual(
        size > 10 ? 2 : 3,
      );
    }
  });

  test('a Swiss with absences still has no repeats and no second bye', () => {
    for (const seed of seeds)
      expect(swiss(size, 5, seed, size < 6 ? 1 : 0.85).played.length).toBeGreaterThan(0);
  });

  test('an arena pairs those who are free with someone near, and never twice running', () => {
    const [players, random] = [field(size), seededRandom(1, size)];
    for (let turn = 0; turn < 12; turn++) {
      const free = byPoints(players)
        .filter(() => random() < 0.7)
        .map((player) => ({ ...player, waited: 5 * random() }));
      const { pairs } = pairArena(free, false);
      const placeOf = (member) => free.findIndex((player) => player.member === member);
      for (const [a, b] of pairs) {
        expect(players[a - 1].meetings.at(-1)?.opponent).not.toBe(b);
        expect(Math.abs(placeOf(a) - placeOf(b))).toBeLessThanOrEqual(10);
      }
      if (free.length > 4) expect(pairs).toHaveLength(free.length >> 1);
      play(players, pairs, random);
    }
  });

  test('a league plays each pair once each way round', () => {
    const [players, random, room] = [field(size), seededRandom(1, size), size > 30 ? 60 : 1];
    for (let turn = 0; turn < 4 * size; turn++) {
      const { pairs } = pairLeague(players.map((player) => ({ ...player, room })));
      if (pairs.length === 0) break;
      const before = players.map(({ meetings }) => meetings.length);
      play(players, pairs, random, { atOnce: room > 1 });
      expect(
        Math.max(...players.map(({ meetings }, at) => meetings.length - before[at])),
      ).toBeLessThanOrEqual(room);
    }
    for (const { meetings } of players) {
      expect(meetings).toHaveLength(2 * (size - 1));
      expect(new Set(meetings.map(({ opponent, started }) => `${opponent} ${started}`)).size).toBe(
        meetings.length,
      );
    }
  });
});

test('in a Swiss like scores meet, and in three rounds nobody always starts', () => {
  const gaps = swiss(64, 6, 1).played.flat();
  expect(sum(gaps) / gaps.length).toBeLessThan(0.1);
  for (const seed of range(100))
    expect(
      swiss(5 + (seed % 6), 3, seed).players.filter((player) => Math.abs(extraStarts(player)) > 2),
    ).toEqual([]);
});

test("a Swiss's first round sets the upper half against the lower, and gives the last the bye", () => {
  expect(pairSwiss(field(6), 2).pairs).toEqual([
    [1, 4],
    [5, 2],
    [3, 6],
  ]);
  expect(pairSwiss(field(7), 2).bye).toBe(7);
});

test('a latecomer gets a game, not the bye', () => {
  const players = field(5);
  play(
    players,
    [
      [1, 2],
      [3, 4],
    ],
    () => 0.9,
  );
  expect(pairSwiss(byPoints(players), 1).bye).toBe(4);
});

test('an arena leaves out whoever has waited least, and repeats a game only if it may', () => {
  const players = field(3);
  expect(
    pairArena(
      players.map((player, at) => ({ ...player, waited: [0, 9, 9][at] })),
      true,
    )
      .pairs.flat()
      .sort(),
  ).toEqual([2, 3]);
  play(players, [[1, 2]], () => 0);
  const free = players.map((player) => ({ ...player, waited: 0 }));
  expect(pairArena(free.slice(0, 2), false).pairs).toEqual([]);
  expect(pairArena(free.slice(0, 2), true).pairs).toEqual([[2, 1]]);
  expect(pairArena(free, true).pairs.flat()).toContain(3);
});
