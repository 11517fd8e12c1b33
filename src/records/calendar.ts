const DAY = 24 * 60 * 60 * 1000;

/** The date on the wall, as YYYY-MM-DD. */
export function localDate(time: Date): string {
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Days since 1970-01-01. Counted in UTC, where no day is short or long. NaN for no such date. */
export function dayNumber(date: string): number {
  const time = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) : Number.NaN;
  const exists = !Number.isNaN(time) && new Date(time).toISOString().startsWith(date);
  return exists ? time / DAY : Number.NaN;
}
