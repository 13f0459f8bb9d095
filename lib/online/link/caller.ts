import type { Duplex } from 'node:stream';
import { Refusal } from '../../basics/refusal';
import type { GameTypes } from '../../game/rules';
import type { Session } from '../../game/session';
import type { SavableRules } from '../../saves/document';
import type { Language } from '../../basics/text';
import { Channel } from './channel';
import { formatEndpoint, type Invite } from './invite';
import { LIMITS } from './limits';
import { PROTOCOL, wireName } from './messages';
import { fromSnapshot } from './snapshot';
import { netText as text } from './text';

/** Who wants to join which game, and how to reach its host. */
export interface Caller<G extends GameTypes> {
  readonly rules: SavableRules<G>;
  readonly language: Language;
  readonly invite: Invite;
  /** Empty to keep the name that the seat has. */
  readonly name: string;
  dial(signal: AbortSignal): Promise<Duplex>;
}

export interface Welcome<G extends GameTypes> {
  readonly channel: Channel;
  readonly session: Session<G>;
  readonly watches: boolean;
}

/** A refusal that trying again cannot change. */
export class Mismatch extends Refusal {}

async function greet<G extends GameTypes>(caller: Caller<G>, channel: Channel): Promise<Welcome<G>> {
  const { rules, language, invite, name } = caller;
  channel.send({ type: 'hello', protocol: PROTOCOL, game: rules.id, name: wireName(name) });
  const hello = await channel.receive();
  if (hello?.type !== 'hello') throw new Refusal(text.notAHost(formatEndpoint(invite)));
  if (hello.game !== rules.id) throw new Mismatch(text.otherGame(hello.game));
  if (hello.protocol !== PROTOCOL) throw new Mismatch(text.otherProtocol(hello.protocol, PROTOCOL));
  const answer = await channel.receive();
  if (answer?.type === 'bye') throw new Refusal(text.farewell[answer.cause]);
  if (answer?.type !== 'game') throw new Refusal(text.notAHost(formatEndpoint(invite)));
  return { channel, session: fromSnapshot(rules, answer, language), watches: answer.you === null };
}

/** One try at connecting and getting the game. Throws a `Refusal` that names the cause. */
export async function call<G extends GameTypes>(
  caller: Caller<G>,
  cancel?: AbortSignal,
): Promise<Welcome<G>> {
  const attempt = new AbortController();
  const giveUp = (): void => attempt.abort();
  const deadline = setTimeout(giveUp, cancel?.aborted ? 0 : LIMITS.handshakeMs);
  cancel?.addEventListener('abort', giveUp);
  try {
    const channel = new Channel(await caller.dial(attempt.signal), LIMITS.messageFromHost);
    attempt.signal.addEventListener('abort', () => channel.drop());
    return await greet(caller, channel);
  } catch (error) {
    giveUp();
    throw error;
  } finally {
    clearTimeout(deadline);
    cancel?.removeEventListener('abort', giveUp);
  }
}
