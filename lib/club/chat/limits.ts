import { DAY } from '../../game';

/** docs/running-a-club.md states each of these. */
export const CHAT_LIMITS = {
  /** How long a line is kept. */
  days: 30,
  /** So that no member can fill the disk. */
  linesOfMember: { count: 1000, perMs: DAY },
  /** Lines in a page of the organisers' record. */
  page: 20,
  /** A member's reports that wait, and the characters in one. */
  reportsOfMember: 5,
  reportLength: 200,
} as const;
