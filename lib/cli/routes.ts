import type { GameTypes } from '../game/rules';
import { Analysis } from '../study/review/analysis';
import { sitDown } from '../app/sitting';
import { offline } from '../saves/document';
import type { Routes } from '../app/app';
import { MainMenu } from '../menus/main-menu';
import { connect } from '../online/connect';
import { inviteScene } from '../online/invite';
import { openJoinForm } from '../online/menu';
import { PlayScene } from '../play/play';
import { PuzzleScene } from '../study/puzzles/scene';
import { ReviewScene } from '../study/review/review';

export const routes = <G extends GameTypes>(): Routes<G> => ({
  menu: (app) => app.go(new MainMenu(app)),
  play: (app, opened) =>
    app.onceSafe(() => {
      const { ticket } = opened;
      if (ticket) return connect(app, (net) => net.resumeGame(app.context, opened, ticket));
      app.go(new PlayScene(app, sitDown(app.context, { ...opened, match: offline(opened.match) })));
      app.warn(opened.notice);
    }),
  online(app, sitting, { invite }) {
    const { runner, autosave } = sitting;
    app.go(new PlayScene(app, sitting));
    if (invite && runner.link?.invites && !runner.link.isUp)
      app.push(inviteScene(app, runner, runner.link.invites));
    app.warn(autosave.failure);
  },
  join(app, name) {
    app.routes.menu(app);
    openJoinForm(app, name);
  },
  replay: (app, match) => app.push(new ReviewScene(app, new Analysis(app.context, match), 0)),
  puzzle: (app, challenge, course) => app.push(new PuzzleScene(app, challenge, course)),
});
