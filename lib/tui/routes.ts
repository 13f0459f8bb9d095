import type { GameTypes } from '../core/rules';
import { Analysis } from '../learn/analysis';
import { sitDown } from '../play/sitting';
import { offline } from '../saves/document';
import type { Routes } from './app';
import { MainMenu } from './menus/main-menu';
import { PlayScene } from './play/play';
import { PuzzleScene } from './study/puzzle';
import { ReviewScene } from './study/review';

export const routes = <G extends GameTypes>(): Routes<G> => ({
  menu: (app) => app.go(new MainMenu(app)),
  play: (app, opened) =>
    app.onceSafe(() => {
      app.go(new PlayScene(app, sitDown(app.context, { ...opened, match: offline(opened.match) })));
      app.warn(opened.notice);
    }),
  replay: (app, match) => app.push(new ReviewScene(app, new Analysis(app.context, match), 0)),
  puzzle: (app, challenge, begun) => app.push(new PuzzleScene(app, challenge, { begun })),
});
