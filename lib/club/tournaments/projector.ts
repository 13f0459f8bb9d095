// What a whole room looks at: the leading games beside the table, and the podium.
import { clamp, join, present, range } from '../../basics';
import { formatTimeLeft, isOver, playerNumber, SECOND, stateOf, type Seat } from '../../game';
import { BOLD, drawCentered, onKey, PLAIN, REST, type Window } from '../../terminal';
import type { ClubScene, ClubShell } from '../screens/shell';
import { screenText } from '../screens/text';
import type { TournamentGame } from '../store/tournaments';
import { describePlan, describeStage, tournamentTitle, whatNext } from './pages';
import { tournamentText as text } from './text';
import type { Tournament } from './tournament';

const STEP_WIDTH = 22;
/** The most names on one step, where places are shared. */
const MOST_SHARING = 4;
const PODIUM_ROWS = 8 + MOST_SHARING;

function drawPodium({ lobby: { club }, look }: ClubShell, area: Window, { podium }: Tournament): void {
  const steps = area.upTo(3 * STEP_WIDTH, PODIUM_ROWS).columns([REST, REST, REST]);
  [2, 1, 3].forEach((rank, column) => {
    const rows = podium.filter((row) => row.rank === rank);
    if (rows.length === 0) return;
    const style = rank === 1 ? look.good : look.accent;
    const [above, step] = steps[column].rows([REST, 10 - 2 * rank]);
    const names = rows.map(({ member }) => club.nameOf(member));
    const shown =
      names.length > above.height
        ? [...names.slice(0, above.height - 1), `+${names.length - above.height + 1}`]
        : names;
    const lines = shown.flatMap((name) => above.wrap(name)).slice(-above.height);
    lines.forEach((line, y) => above.center(above.height - lines.length + y, line, { ...style, ...BOLD }));
    const inside = step.box('', style);
    inside.center(0, String(rank), BOLD);
    step.sub(1, 2, step.width - 2).center(0, text.pointsOf(rows[0].points), look.muted);
  });
}

export function podiumScene(app: ClubShell, id: number): ClubScene {
  const { lobby, look } = app;
  const current = (): Tournament => lobby.club.director.get(id);
  return {
    givesWay: true,
    title: () => text.podium,
    keys: () => [onKey('enter', screenText.goOn, () => app.pop())],
    draw(body) {
      const { stored, table } = current();
      const own = table.find(({ member }) => member === lobby.id);
      const [heading, podium, foot] = body.upTo(body.width, PODIUM_ROWS + 5).rows([2, REST, 3]);
      drawCentered(heading, text.ended(tournamentTitle(stored)), BOLD);
      drawPodium(app, podium, current());
      if (own)
        drawCentered(
          foot,
          join([lobby.name, text.yourPlace(own.rank, table.length), text.pointsOf(own.points)], ', '),
          look.accent,
        );
    },
  };
}

const TABLE_WIDTH = { least: 30, most: 34 };
const TABLE_ROWS = 7;
const MOST_BOARDS = 6;
const FRAME_MS = SECOND / 2;

function drawTable({ lobby: { club }, look }: ClubShell, area: Window, { table }: Tournament): void {
  const inside = area.box(text.showTable, look.muted);
  const gap = 2 * table.length <= inside.height + 1 ? 2 : 1;
  table.slice(0, inside.height).forEach(({ rank, member, points, status }, index) => {
    const [place, name, score] = inside.row(gap * index).columns([3, REST, 5], 1);
    place.right(0, String(rank), look.muted);
    name.write(0, 0, club.nameOf(member), status !== 'in' ? look.muted : rank <= 3 ? BOLD : PLAIN);
    score.right(0, String(points), look.accent);
  });
}

function drawBoard({ lobby: { club }, look }: ClubShell, tile: Window, id: string): void {
  const game = club.games.get(id);
  const { match, turn } = game;
  const left = (game.openRoom?.runner.matchNow ?? match).clock?.left;
  const { drawThumbnail, seatColor } = club.program(match.rules.id).game;
  const board = drawThumbnail(tile.sub(0, 2), match, look);
  match.players.forEach(({ name }, seat) => {
    const row = tile.sub(board.left - tile.left, board.top - tile.top - 2 + seat, board.width, 1);
    const hasWon = isOver(match) && playerNumber(stateOf(match).winner) === seat + 1;
    const time = left && turn !== null ? formatTimeLeft(left[seat]) : '';
    row.write(0, 0, name, { ...BOLD, fg: seatColor(look, match.setup, seat as Seat) });
    row.right(0, hasWon ? text.wins : time, hasWon || seat === turn ? look.accent : look.muted);
  });
}

/** The games of the best placed. A game keeps its place on screen until it ends, and then until another can take it. */
function follow(tournament: Tournament, shown: readonly string[], count: number): string[] {
  const placeOf = ({ players }: TournamentGame): number =>
    Math.min(...players.map((member) => tournament.rowOf(member)?.rank || Infinity));
  const waiting = tournament.unfinished
    .filter(({ id }) => !shown.includes(id))
    .sort((a, b) => placeOf(a) - placeOf(b));
  return range(count).flatMap((at) => {
    const isOn = tournament.games.get(shown[at])?.isOver === false;
    return present(isOn ? shown[at] : (waiting.shift()?.id ?? shown[at]));
  });
}

/** It needs no keys. An organiser's stays, even if they play too. */
export function projectorScene(app: ClubShell, id: number): ClubScene {
  const { lobby, look } = app;
  const { club } = lobby;
  const current = (): Tournament => club.director.get(id);
  let shown: string[] = [];
  return {
    isPublic: lobby.member.isOrganiser,
    givesWay: !lobby.member.isOrganiser,
    title: () => join([tournamentTitle(current().stored), describeStage(club, current())], ', '),
    status: () => [whatNext(club, current()), { ...look.accent, ...BOLD }],
    keys: () => [],
    draw(body) {
      const tournament = current();
      const { stored } = tournament;
      const { width, height } = club.program(stored.game).game.thumbnailSize;
      // A narrow screen has the table above one board, if there is room for that.
      const stageRows = stored.status === 'over' ? PODIUM_ROWS : height + 2;
      const [table, stage] = body.isNarrow
        ? body.rows([REST, body.height >= stageRows + TABLE_ROWS ? stageRows : 0])
        : body.columns([clamp(body.width >> 2, TABLE_WIDTH.least, TABLE_WIDTH.most), REST], 1);
      drawTable(app, table, tournament);
      if (stage.height === 0) return;
      if (stored.status === 'over') return drawPodium(app, stage, tournament);
      app.redrawIn(tournament.isLive ? FRAME_MS : 10 * FRAME_MS);
      const most = {
        across: clamp(Math.floor(stage.width / (width + 2)), 1, 3),
        down: clamp(Math.floor(stage.height / (height + 2)), 1, 2),
      };
      shown = follow(tournament, shown, Math.min(MOST_BOARDS, most.across * most.down));
      if (shown.length === 0)
        return void stage.upTo(stage.width - 4, 4).paragraph(0, describePlan(club, stored), BOLD);
      const across = Math.min(most.across, shown.length);
      const tiles = stage
        .rows(range(Math.ceil(shown.length / across)).map(() => REST))
        .flatMap((row) => row.columns(range(across).map(() => REST)));
      shown.forEach((game, at) => drawBoard(app, tiles[at], game));
    },
  };
}
