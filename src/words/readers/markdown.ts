export function headingIn(line: string): string | undefined {
  const heading = /^#+(?![#\d])(.*)/.exec(line)?.[1];
  return heading && (unadorned(heading.replace(/ #{1,6}$|:$/, "")) || undefined);
}

/** A ruled line, or the one beneath a table's header. */
export function isRule(line: string): boolean {
  return /^[-=*_:| ]{3,200}$/.test(line);
}

/** Without the emphasis or quotes around it. */
export function unadorned(text: string): string {
  const trimmed = text.trim();
  return /^([*_`"])([^*_`"]{1,200})\1$/.exec(trimmed)?.[2] ?? trimmed;
}

/** Without bold marks or code fences, and with underlined headings written the usual way. */
export function simplified(text: string): string {
  const bare = text
    .replace(/^```\w{0,20}$/gm, "")
    .replace(/(\*\*|__)([^*_\s][^*_\n]{0,200})\1/g, "$2");
  if (!/^(===|---)/m.test(bare)) return bare;
  return bare.replace(/(?<=^|\n\n)([^\n#|]{1,200})\n(?:={3,200}|-{3,200}) *(?=\n)/g, "# $1\n");
}
