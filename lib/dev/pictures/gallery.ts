import { clubScreens, otherClubScreens } from './screens/club';
import { forza4Screens } from './screens/forza4';
import type { Screens } from './screens/helpers';
import { menusScreens } from './screens/menus';
import { onlineScreens } from './screens/online';
import { otherScreens } from './screens/others';
import { playScreens } from './screens/play';
import { settingsScreens } from './screens/settings';
import { studyScreens } from './screens/study';
import { xtetrisScreens } from './screens/xtetris';

/** The screens that have snapshots. */
export const GALLERY: Screens = {
  ...clubScreens,
  ...forza4Screens,
  ...menusScreens,
  ...onlineScreens,
  ...playScreens,
  ...settingsScreens,
  ...studyScreens,
  ...xtetrisScreens,
};

/** The test of layouts and the pictures both come from here. A new scene needs an entry. */
export const EVERY_SCREEN: Screens = { ...GALLERY, ...otherScreens, ...otherClubScreens };
