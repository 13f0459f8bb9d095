import type { Club } from '../club';

/** Gives each club its own value, made when it is first needed. */
export function perClub<T>(make: (club: Club) => T): (club: Club) => T {
  const values = new WeakMap<Club, T>();
  return (club) => values.get(club) ?? (values.set(club, make(club)).get(club) as T);
}
