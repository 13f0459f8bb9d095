import { MenuScene, type App } from '../app';
import { insist, orRefusal, present, t, type Text, type Wording } from '../basics';
import { sessionText, type GameTypes } from '../game';
import type { ListedProfile, ProfileFiles, Profiles } from '../profile';
import { confirm, keysText, onCommand, onKey, prompt, type KeyRow, type MenuItem } from '../terminal';

export const profilesText = {
  profiles: t('Profiles', 'Profili'),
  forEach: t('one for each person here', 'uno per ogni persona qui'),
  who: t('Who is playing?', 'Chi gioca?'),
  change: t('Change player', 'Cambia giocatore'),
  youAre: (name: string): Text => t(`now ${name}`, `ora ${name}`),
  add: t('Add a person', 'Aggiungi una persona'),
  askFirst: t(
    'First, who has played here so far? Their games stay theirs.',
    'Prima di tutto, chi ha giocato qui finora? Le sue partite restano sue.',
  ),
  askName: t("The new person's name:", 'Il nome della nuova persona:'),
  added: (name: string): Text =>
    t(`${name} has a profile now: choose who is playing`, `Ora ${name} ha un profilo: scegli chi gioca`),
  rename: t('rename', 'rinomina'),
  askNewName: t('The new name:', 'Il nuovo nome:'),
  remove: (name: string): Text => t(`Remove ${name}`, `Elimina ${name}`),
  wouldLose: (name: string): Text =>
    t(
      `All the games, ratings, progress and settings of ${name} will be lost for good, in both games.`,
      `Partite, Elo, progressi e impostazioni di ${name} andranno persi per sempre, in entrambi i giochi.`,
    ),
  help: t(
    'Each person has their own games, ratings, course, streaks and settings, in both games. Press your number, or click your name.',
    'Ogni persona ha le sue partite, i suoi Elo, il suo corso, le sue serie e le sue impostazioni, in entrambi i giochi. Premi il tuo numero, o fai clic sul tuo nome.',
  ),
};

/** Asks who is playing, and adds, renames and removes profiles. */
export class ProfilesScene<G extends GameTypes> extends MenuScene<G> {
  private readonly profiles: Profiles;

  constructor(app: App<G>) {
    super(app, profilesText.who, () => this.listItems());
    const { surroundings, profile } = app.context;
    insist(surroundings.profiles, sessionText.notHere);
    this.profiles = surroundings.profiles;
    this.profiles.load();
    this.select(profile.files);
  }

  override enter(): void {
    this.app.isChoosingProfile = true;
    super.enter();
  }

  close(): void {
    this.app.isChoosingProfile = false;
  }

  override keys(): KeyRow[] {
    const { app, profiles } = this;
    const selected = profiles.all.at(this.menu.list.index);
    return present(
      ...super.keys(),
      selected && onKey('retry', profilesText.rename, () => this.askName(selected, profilesText.askNewName)),
      selected && profiles.areSeveral && onCommand('delete', () => this.confirmRemoval(selected)),
      app.depth === 1 && onCommand('quit', () => app.quit()),
    );
  }

  help(): Wording[] {
    return [profilesText.help];
  }

  private listItems(): MenuItem[] {
    const { profiles } = this;
    return [
      ...profiles.all.map((profile) => ({
        label: profiles.nameOf(profile),
        choose: () => this.playAs(profile),
      })),
      { command: 'again', label: profilesText.add, choose: () => this.add() },
    ];
  }

  private select({ folder }: ProfileFiles): void {
    this.menu.list.select(
      Math.max(
        0,
        this.profiles.all.findIndex((profile) => profile.folder === folder),
      ),
    );
  }

  private playAs(profile: ListedProfile): void {
    const { app, profiles } = this;
    app.use(app.context.as(profile));
    app.routes.menu(app);
    app.warn(app.context.settings.notice);
    // A choice that cannot be stored still holds for this run.
    if (profile.id !== profiles.usual.id) void app.context.track(orRefusal(profiles.choose(profile)));
  }

  /** The first profile is named only when there is to be a second. */
  private add(): void {
    const { app, profiles } = this;
    const [first] = profiles.all;
    if (first.name === undefined) return this.askName(first, profilesText.askFirst, () => this.add());
    const submit = (name: string): void =>
      app.perform(profiles.add(name), (added) => {
        app.pop();
        this.select(added);
        app.inform(profilesText.added(profiles.nameOf(added)));
      });
    app.push(
      prompt(app, { title: profilesText.add, message: profilesText.askName, verb: keysText.confirm, submit }),
    );
  }

  private askName(profile: ListedProfile, message: Text, goOn?: () => void): void {
    const { app, profiles } = this;
    const placeholder = profiles.nameOf(profile);
    const submit = (name: string): void =>
      app.perform(profiles.rename(profile, name), () => {
        this.changed();
        goOn?.();
      });
    app.push(prompt(app, { title: placeholder, message, placeholder, verb: keysText.confirm, submit }));
  }

  private confirmRemoval(profile: ListedProfile): void {
    const { app, profiles } = this;
    const name = profiles.nameOf(profile);
    const choose = (): void => app.perform(profiles.remove(profile), () => this.changed());
    if (profiles.holdsAnything(profile))
      confirm(app, profilesText.wouldLose(name), { label: profilesText.remove(name), choose });
    else choose();
  }

  /** The profile in use may have a new name, or be gone. */
  private changed(): void {
    const { app, profiles } = this;
    const { folder } = app.context.profile.files;
    app.use(app.context.as(profiles.all.find((profile) => profile.folder === folder) ?? profiles.usual));
    app.returnTo(this);
    this.enter();
  }
}
