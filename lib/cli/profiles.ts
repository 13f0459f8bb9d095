// Profiles on the command line: which one a command takes, and the command that manages them.
import path from 'node:path';
import { fromFlags, gameFor, UsageError, type Command, type Context, type Invocation } from '../app';
import { attempt, insist, join, present, Refusal, sentences, t, verbatim, type Wording } from '../basics';
import { isHuman, sessionText, type Arguments, type GameTypes } from '../game';
import { splitLine } from '../line-mode/line-mode';
import { lineText } from '../line-mode/text';
import { profilesText } from '../menus/profiles';
import type { ListedProfile, ProfileFiles, Profiles } from '../profile';

/** Each action, with the names that it takes. */
const ACTIONS: Partial<Record<string, number>> = { add: 1, rename: 2, remove: 1 };

const text = {
  command: t(
    'List, add, rename or remove the people here',
    'Elenca, aggiungi, rinomina o elimina le persone qui',
  ),
  action: t('add, rename or remove', 'add, rename o remove'),
  name: t("A profile's name", 'Il nome di un profilo'),
  newName: t('For rename, the new name', 'Per rename, il nuovo nome'),
  force: t('Remove it without asking', 'Eliminalo senza chiedere'),
  usage: t(
    'Give add NAME, rename NAME NEW or remove NAME, with quotes round a name that has a space',
    'Indica add NOME, rename NOME NUOVO o remove NOME, con le virgolette se un nome ha uno spazio',
  ),
  needsForce: t('Add --force to remove it', 'Aggiungi --force per eliminarlo'),
  kept: t('Nothing was removed', 'Non è stato eliminato nulla'),
  current: t(' (current)', ' (attuale)'),
};

/** The profile whose folder holds FILE, or else the one that the command's only human player is named after. */
function impliedProfile<G extends GameTypes>(
  context: Context<G>,
  profiles: Profiles,
  args: Arguments,
): ProfileFiles | undefined {
  const { FILE: file, name1, name2, name } = args;
  if (name !== undefined) return profiles.find(name);
  if ((file ?? name1 ?? name2) === undefined) return undefined;
  const folder = file && path.dirname(context.resolve(file));
  const holder = profiles.all.find((profile) => path.join(profile.folder, context.game.id) === folder);
  const opened = holder ? undefined : attempt(() => gameFor({ context, args }));
  const humans = !opened || opened instanceof Refusal ? [] : opened.match.players.filter(isHuman);
  return humans.length === 1 ? profiles.find(humans[0].name) : holder;
}

/** `context`, for the person that a command line means. Throws a `Refusal`. */
export function forProfile<G extends GameTypes>(
  context: Context<G>,
  profiles: Profiles,
  args: Arguments,
): Context<G> {
  const { profile: typed } = args;
  profiles.load();
  if (typed !== undefined) return context.as(fromFlags(() => profiles.named(typed)));
  const usual = profiles.usual.name === undefined ? context : context.as(profiles.usual);
  const implied = profiles.areSeveral && impliedProfile(usual, profiles, args);
  return implied ? context.as(implied) : usual;
}

async function remove<G extends GameTypes>(
  { args, input, output }: Invocation<G>,
  profiles: Profiles,
  profile: ListedProfile,
): Promise<void> {
  if (!args.force && profiles.areSeveral && profiles.holdsAnything(profile)) {
    const warning = profilesText.wouldLose(profiles.nameOf(profile));
    insist(input.isTerminal, sentences(warning, text.needsForce));
    output.notice(sentences(warning, lineText.yesOrNo));
    const [answer] = splitLine((await input.take()) ?? '');
    insist(answer === 'yes' || answer === 'y', text.kept);
  }
  await profiles.remove(profile);
}

export const profilesCommand = <G extends GameTypes>(): Command<G> => ({
  name: 'profiles',
  operands: { '[ACTION]': text.action, '[NAME]': text.name, '[NEW]': text.newName },
  suggestions: Object.keys(ACTIONS),
  description: text.command,
  options: { force: { description: text.force } },
  async run(invocation) {
    const { context, args, output } = invocation;
    const { ACTION: action, NAME: name = '', NEW: newName = '' } = args;
    const { profiles } = context.surroundings;
    insist(profiles, sessionText.notHere);
    if (action !== undefined && ACTIONS[action] !== present(name, newName).length)
      throw new UsageError(text.usage);
    if (action === 'add') await profiles.add(fromFlags(() => profiles.checkName(name)));
    else if (action) {
      const profile = fromFlags(() => profiles.named(name));
      if (action === 'remove') await remove(invocation, profiles, profile);
      else
        await profiles.rename(
          profile,
          fromFlags(() => profiles.checkName(newName, profile.id)),
        );
    }
    const current =
      profiles.all.find(({ folder }) => folder === context.profile.files.folder) ?? profiles.usual;
    for (const one of profiles.all) {
      const line = { profile: profiles.nameOf(one), current: one.id === current.id };
      await output.report(line, join(present<Wording>(verbatim(line.profile), line.current && text.current)));
    }
    return 0;
  },
});
