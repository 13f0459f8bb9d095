/** Crockford's base 32, which leaves out the letters that look like digits. */
export const CROCKFORD = '0123456789abcdefghjkmnpqrstvwxyz';

/** What was typed, in lower case, without spaces and hyphens, and with `o`, `i` and `l` read as digits. */
export const readCrockford = (typed: string): string =>
  typed.toLowerCase().replace(/[\s-]/g, '').replaceAll('o', '0').replace(/[il]/g, '1');
