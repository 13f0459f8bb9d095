import { clubScreens } from './screens/club';
import { forza4Screens } from './screens/forza4';
import type { Screens } from './screens/helpers';
import { menusScreens } from './screens/menus';
import { onlineScreens } from './screens/online';
import { playScreens } from './screens/play';
import { settingsScreens } from './screens/settings';
import { studyScreens } from './screens/study';
import { xtetrisScreens } from './screens/xtetris';

/** Every screen. The snapshot tests and the pictures both come from here. */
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
