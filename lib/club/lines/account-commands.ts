import type { Output } from '../../app';
import { insist, join } from '../../basics';
import type { GameTypes } from '../../game';
import type { Account } from '../account';
import { describeKey } from '../describe';
import { clubText } from '../text';
import type { LobbyCommands } from './session';
import { linesText as text } from './text';

export function printKeys(account: Account, output: Output<GameTypes>): Promise<void> {
  const { keys, ownKey } = account;
  if (output.json) return output.object({ keys: keys.map(({ fingerprint }) => fingerprint) });
  if (keys.length === 0) return output.lines([clubText.noKeys]);
  const lines = keys.map((key, index) => join([String(index + 1), describeKey(key, ownKey)], ': '));
  return output.lines([clubText.keysLetIn, ...lines, text.howToForget]);
}

/** The lines for a member's own password, keys and time zone. */
export function accountCommands(account: Account, output: Output<GameTypes>): LobbyCommands {
  function remember(): Promise<void> {
    account.remember();
    return output.report({ remembered: 1 }, clubText.remembered);
  }

  function forget([typed = '', ...more]: string[]): Promise<void> {
    const { keys } = account;
    const isAll = /^(all|tutte)$/i.test(typed);
    const key = keys.find(({ fingerprint }, index) => typed === fingerprint || typed === String(index + 1));
    insist(more.length === 0 && (isAll || key), text.howToForget);
    account.forget(key?.fingerprint);
    return output.report({ forgotten: isAll ? keys.length : 1 }, clubText.done);
  }

  async function changePassword(_: string[], chosen: string): Promise<void> {
    const password = await account.changePassword(chosen);
    if (chosen) await output.report({ passwordChanged: true }, clubText.passwordChanged);
    else await output.report({ passwordChanged: true, password }, clubText.yourPassword(password));
  }

  function timeZone([typed]: string[]): Promise<void> {
    if (typed) account.setTimeZone(typed.toLowerCase() === 'auto' ? '' : typed);
    return output.report({ timeZone: account.timeZone ?? null }, clubText.timeZoneIs(account.timeZone));
  }

  return {
    remember,
    keys: () => printKeys(account, output),
    forget,
    password: changePassword,
    timezone: timeZone,
  };
}
