import type { Duplex } from 'node:stream';
import { present, Refusal, type Language } from '../../basics';
import type { GameTypes, Rules, Session, Timing } from '../../game';
import { LIMITS } from '../limits';
import { Channel } from './channel';
import { formatEndpoint, type Invite } from './invite';
import { PROTOCOL, wireName } from './messages';
import { fromSnapshot } from './snapshot';
import { netText as text } from './text';

/** Who wants to join which game, and how to reach its host. */
export interface Caller<G extends GameTypes> {
  readonly rules: Rules<G>;
  readonly language: Language;
  readonly invite: Invite;
  /** Empty to keep the name that the seat has. */
  readonly name: string;
  dial(signal: AbortSignal): Promise<Duplex>;
}

export interface Welcome<G extends GameTypes> {
  readonly channel: Channel;
  readonly session: Session<G>;
  readonly timing?: Timing;
  readonly watches: boolean;
}

/** A refusal that trying again cannot change. */
export class Mismatch extends Refusal {}

async function greet<G extends GameTypes>(caller: Caller<G>, channel: Channel): Promise<Welcome<G>> {
  const { rules, language, invite, name } = caller;
  channel.send({ type: 'hello', protocol: PROTOCOL, game: rules.id, name: wireName(name) });
  const hello = await channel.receive();
  // The key was right, so this is a host, and one that says nothing has timed out or gone.
  const silence = new Refusal(text.noAnswer(formatEndpoint(invite)));
  if (hello?.type !== 'hello') throw silence;
  if (hello.game !== rules.id) throw new Mismatch(text.otherGame(hello.game));
  if (hello.protocol !== PROTOCOL) throw new Mismatch(text.otherProtocol(hello.protocol, PROTOCOL));
  const answer = await channel.receive();
  if (answer?.type === 'bye') throw new Refusal(text.farewell[answer.cause]);
  if (answer?.type !== 'game') throw silence;
  const session = fromSnapshot(rules, answer, language);
  return { channel, session, timing: answer.timing, watches: answer.you === null };
}

/** One try at connecting and getting the game. Throws a `Refusal` that names the cause. */
export async function call<G extends GameTypes>(
  caller: Caller<G>,
  cancel?: AbortSignal,
): Promise<Welcome<G>> {
  const signals = present(AbortSignal.timeout(LIMITS.handshakeMs), cancel);
  const channel = new Channel(await caller.dial(AbortSignal.any(signals)), LIMITS.messageFromHost);
  const giveUp = (): void => channel.drop();
  for (const each of signals) each.addEventListener('abort', giveUp);
  try {
    return await greet(caller, channel);
  } catch (error) {
    giveUp();
    throw error;
  } finally {
    for (const each of signals) each.removeEventListener('abort', giveUp);
  }
}
