import type { Organiser } from '../organiser';

export function silence(organiser: Organiser, typed: string, silenced: boolean): void {
  const { id, name } = organiser.other(typed);
  organiser.change(`${silenced ? 'silenced' : 'unsilenced'} ${name}`, () =>
    organiser.club.store.members.set(id, 'silenced', silenced),
  );
}
