// What a member does about another who troubles them, for the full screen and line mode alike.
import { insist, visible, type Text } from '../../basics';
import { onlineText } from '../../online/text';
import type { Lobby } from '../lobby';
import { clubText } from '../text';
import { CHAT_LIMITS } from './limits';
import { clubChatText as text } from './text';

/** Each of these returns what to tell the member, or throws a `Refusal`. `also` runs in the same transaction. */
export function block({ club, id }: Lobby, other: number, also?: () => void): Text {
  const { challenges } = club.store;
  insist(other !== id, clubText.notYourself);
  club.change(id, () => {
    also?.();
    club.chat.blocks.add(id, other);
    for (const one of challenges.of(id)) if (one.from === other || one.to === other) challenges.remove(one);
  });
  club.present.changedFor(id, other);
  return text.blocked(club.nameOf(other));
}

export function unblock({ club, id }: Lobby, other: number): Text {
  club.change(id, () => club.chat.blocks.remove(id, other));
  return text.unblocked(club.nameOf(other));
}

export function report(lobby: Lobby, other: number, typed: string): Text {
  const { club, id } = lobby;
  const words = visible(typed);
  insist(words, text.sayWhy);
  insist([...words].length <= CHAT_LIMITS.reportLength, onlineText.tooLong(CHAT_LIMITS.reportLength));
  block(lobby, other, () => club.chat.reports.add(id, other, words));
  return text.reported(club.nameOf(other));
}
