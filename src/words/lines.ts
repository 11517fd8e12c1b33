/** Counts on from `from`, which is known to be on `line`. */
export function lineAt(text: string, index: number, from = 0, line = 1): number {
  let lines = line;
  for (let at = from; at < index; at++) if (text.charCodeAt(at) === 10) lines++;
  return lines;
}

/** The lines that are not blank, one at a time, so that a limit can stop a huge file early. */
export function* linesOf(text: string): Generator<{ line: number; text: string }> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const next = text.indexOf("\n", start);
    const end = next < 0 ? text.length : next;
    const trimmed = text.slice(start, end).trim();
    if (trimmed) yield { line, text: trimmed };
    start = end + 1;
  }
}

/** Enough lines to tell what kind of list this is. */
export function sampleOf(text: string): { line: number; text: string }[] {
  const sample = [];
  for (const { line, text: whole } of linesOf(text)) {
    if (sample.push({ line, text: whole.slice(0, 2000) }) === 500) break;
  }
  return sample;
}

export function most<T>(items: readonly T[], test: (item: T) => boolean): boolean {
  return 2 * items.filter(test).length > items.length;
}
