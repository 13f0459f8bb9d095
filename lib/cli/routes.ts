import { noteAnalysed, type Routes } from '../app';
import type { GameTypes } from '../game';
import { MainMenu } from '../menus/main-menu';
import { ProfilesScene } from '../menus/profiles';
import { connect } from '../online/connect';
import { inviteScene } from '../online/invite-scene';
import { openJoinForm } from '../online/menu';
import { PlayScene } from '../play/play';
import { startGame } from '../play/start';
import { Analysis, ReviewScene } from '../study';

export const routes = <G extends GameTypes>(): Routes<G> => ({
  menu: (app) => app.go(new MainMenu(app)),
  profiles: (app) => app.go(new ProfilesScene(app)),
  play: (app, opened) =>
    app.onceSafe(() => {
      const { ticket } = opened;
      if (ticket) return connect(app, (net) => net.resumeGame(app.context, opened, ticket));
      app.go(new PlayScene(app, startGame(app.context, opened)));
      app.warn(opened.notice);
    }),
  online(app, running, { invite }) {
    const { link, autosave } = running;
    app.go(new PlayScene(app, running));
    if (invite && link?.invites && !link.isUp) app.routes.invite(app, link);
    app.warn(autosave?.failure);
  },
  invite: (app, link) => app.push(inviteScene(app, link)),
  join(app, name) {
    app.routes.menu(app);
    openJoinForm(app, name);
  },
  replay(app, match) {
    const notice = noteAnalysed(app.context, match, 0);
    app.push(new ReviewScene(app, new Analysis(app.context, match), 0));
    app.warn(notice);
  },
});
