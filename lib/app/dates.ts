/** Local time as `2026-03-09 14:05`, which reads the same in both languages. */
export function formatDate(date: Date): string {
  const local = new Date(+date - date.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace('T', ' ');
}
