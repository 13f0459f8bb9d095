import type { DialogItem } from '../../terminal';
import type { LiveItem } from '../screens/live-list';
import type { ClubShell } from '../screens/shell';

/** For the organiser's menu. */
export const classItems: (app: ClubShell) => DialogItem[] = () => [];

/** The lobby's first rows. */
export const homeworkEntries: (app: ClubShell) => LiveItem[] = () => [];
