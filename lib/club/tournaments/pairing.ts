// Who plays whom next, as a pure function for each format. Players come in the order of the table.
import blossom from 'edmonds-blossom';
import { groupsOf, range, sum } from '../../basics';

interface Contender {
  readonly member: number;
  readonly points: number;
  /** Their games so far, from the oldest. */
  readonly meetings: readonly { readonly opponent: number; readonly started: boolean }[];
  /** The round in which they had a bye, if they have had one. */
  readonly bye?: number;
}

/** Members' IDs. The first moves first. */
export type Pair = readonly [number, number];

export interface Round {
  readonly pairs: readonly Pair[];
  readonly bye?: number;
}

/** A large field is paired from the top, this many at a time, since the search grows with the cube of their number. */
const AT_ONCE = 12;
/** In an arena, the most free players that can stand between two opponents. */
const NEAR = 10;
/** What a Swiss avoids, from the worst. Two players who are one place further apart cost 1. */
const COST = {
  thirdExtraStart: 1e7,
  byeAfterAbsence: 1e5,
  halfPointApart: 1000,
  sameSide: 100,
  byeHigherUp: 10,
};
const LARGEST_COST = 1e9;

/** Undefined for two places that may not meet. */
type CostOf = (a: number, b: number) => number | undefined;

/** Of the largest sets of pairs among these places, the one that costs least. */
function cheapestPairs(places: readonly number[], costOf: CostOf): Pair[] {
  const edges: [number, number, number][] = [];
  for (let a = 0; a < places.length; a++)
    for (let b = a + 1; b < places.length; b++) {
      const cost = costOf(places[a], places[b]);
      if (cost !== undefined) edges.push([a, b, LARGEST_COST - cost]);
    }
  return blossom(edges, true).flatMap((b, a): Pair[] => (b > a ? [[places[a], places[b]]] : []));
}

/** Keeps only the upper half of each step's pairs, since the lower half may do better with those who follow. */
function pairFromTop(places: readonly number[], costOf: CostOf, atOnce = AT_ONCE): Pair[] {
  const kept =
    places.length > 2 * atOnce ? cheapestPairs(places.slice(0, atOnce), costOf).slice(0, atOnce >> 2) : [];
  if (kept.length === 0) return cheapestPairs(places, costOf);
  const paired = kept.flat();
  return [
    ...kept,
    ...pairFromTop(
      places.filter((place) => !paired.includes(place)),
      costOf,
      atOnce,
    ),
  ];
}

/** How many more games a player has started than not. The last game weighs a little more, so that sides alternate. */
const extraStarts = ({ meetings }: Contender): number =>
  sum(meetings.map(({ started }, index) => (started ? 1 : -1) * (index === meetings.length - 1 ? 1.25 : 1)));

/** Whoever has started less often moves first. Between equals that changes from board to board. */
function seated(a: Contender, b: Contender, board: number): Pair {
  const isFirst = (extraStarts(b) - extraStarts(a) || (board % 2 ? -1 : 1)) > 0;
  return isFirst ? [a.member, b.member] : [b.member, a.member];
}

/** Among equal scores the upper half meets the lower, so 1 2 3 4 is put in the order 1 3 2 4. */
const interleaved = (players: readonly Contender[]): Contender[] =>
  groupsOf(players, ({ points }) => points).flatMap((group) =>
    range(group.length).map((at) => group[(at >> 1) + (at % 2) * Math.ceil(group.length / 2)]),
  );

/** Undefined if not everyone can have a new opponent or a first bye. */
function swissRound(table: readonly Contender[], avoided?: Pair): Round | undefined {
  const players = interleaved(table);
  const count = players.length;
  const met = players.map(({ meetings }) => new Set(meetings.map(({ opponent }) => opponent)));
  const starts = players.map(extraStarts);
  const mostGames = Math.max(...met.map(({ size }) => size));
  const apart = (points: number): number => COST.halfPointApart * (2 * points) ** 2;
  const byeCost = (player: Contender): number =>
    apart(player.points - table[count - 1].points) +
    (player.meetings.length < mostGames ? COST.byeAfterAbsence : 0) +
    COST.byeHigherUp * (count - table.indexOf(player));

  const costOf: CostOf = (a, b) => {
    const [one, other] = [players[a], players[b]];
    if (!other) return one.bye ? undefined : byeCost(one);
    if (met[a].has(other.member)) return undefined;
    if (avoided?.includes(one.member) && avoided.includes(other.member)) return undefined;
    const clash = starts[a] * starts[b] > 0 ? Math.min(Math.abs(starts[a]), Math.abs(starts[b])) : 0;
    const sides = clash > 1.5 ? COST.thirdExtraStart : COST.sameSide * Math.round(4 * clash);
    return apart(one.points - other.points) + sides + b - a;
  };
  // In an odd field, the place after the last stands for the bye.
  const all = range(count + (count % 2));
  const quick = pairFromTop(all, costOf, AT_ONCE + mostGames);
  const places = 2 * quick.length >= count || count <= 2 * AT_ONCE ? quick : cheapestPairs(all, costOf);
  if (count < 2 || 2 * places.length < count) return undefined;
  return {
    pairs: places.filter(([, b]) => b < count).map(([a, b], board) => seated(players[a], players[b], board)),
    bye: players[places.find(([, b]) => b === count)?.[0] ?? -1]?.member,
  };
}

const afterRound = (players: readonly Contender[], { pairs, bye }: Round): Contender[] =>
  players.map((player) => {
    const pair = pairs.find((one) => one.includes(player.member));
    if (!pair) return { ...player, bye: player.member === bye ? 1 : player.bye };
    const started = pair[0] === player.member;
    return { ...player, meetings: [...player.meetings, { opponent: pair[Number(started)], started }] };
  });

function roundsAfter(players: readonly Contender[], round: Round, most: number): number {
  const after = afterRound(players, round);
  const next = most > 0 && swissRound(after);
  return next ? 1 + roundsAfter(after, next, most - 1) : 0;
}

/** The next round, with `later` more to come. Undefined if the players allow none. */
export function pairSwiss(players: readonly Contender[], later: number): Round | undefined {
  const best = swissRound(players);
  const played = Math.max(...players.map(({ meetings }) => meetings.length));
  // While each has met fewer than half of the others, a further round is always possible (Dirac's theorem).
  if (!best || 2 * (played + later + 1) < players.length) return best;
  // In a small field a careless round can rule out the last ones, such as the fourth and fifth among six.
  const wanted = Math.min(later, 2, players.length - 2 + (players.length % 2) - played);
  const allowsMore = (round?: Round): boolean =>
    round !== undefined && roundsAfter(players, round, wanted) >= wanted;
  if (allowsMore(best)) return best;
  return best.pairs.map((pair) => swissRound(players, pair)).findLast(allowsMore) ?? best;
}

/** Pairs those who are free. If one must be left out, it is one who has `waited` least, in seconds. */
export function pairArena(
  free: readonly (Contender & { readonly waited: number })[],
  mayRepeat: boolean,
): Round {
  const last = free.map(({ meetings }) => meetings.at(-1)?.opponent);
  const places = cheapestPairs(range(free.length), (a, b) => {
    const isRepeat = last[a] === free[b].member || last[b] === free[a].member;
    if (b - a > NEAR || (isRepeat && !(mayRepeat && free.length === 2))) return undefined;
    return (b - a) ** 2 - NEAR ** 2 * Math.ceil(free[a].waited) - NEAR ** 2 * Math.ceil(free[b].waited);
  });
  return { pairs: places.map(([a, b], board) => seated(free[a], free[b], board)) };
}

/** Gives each player up to `room` of the games that they still owe. First meetings come before return games. */
export function pairLeague(players: readonly (Contender & { readonly room: number })[]): Round {
  const open = players
    .filter(({ room }) => room > 0)
    .sort((a, b) => a.meetings.length - b.meetings.length)
    .map(({ member, room, meetings }) => ({
      member,
      room,
      startedAgainst: new Set(meetings.flatMap(({ opponent, started }) => (started ? opponent : []))),
    }));
  const pairs: Pair[] = [];
  for (const owed of [2, 1])
    for (const [a, one] of open.entries())
      for (let b = a + 1; b < open.length && one.room > 0; b++) {
        const sides = [
          [one, open[b]],
          [open[b], one],
        ].filter(([first, second]) => !first.startedAgainst.has(second.member));
        if (sides.length !== owed || open[b].room === 0) continue;
        const [first, second] = sides[(a + b + 1) % owed];
        first.startedAgainst.add(second.member);
        first.room--;
        second.room--;
        pairs.push([first.member, second.member]);
      }
  return { pairs };
}
