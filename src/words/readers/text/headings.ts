import { type Line, unquoted } from "./lines.ts";

const PART =
  "week|unit|lesson|topic|list|set|group|chapter|semana|unidade?|lección|lição|semaine|unité|leçon|woche|lektion";
/** "Week 1", with or without more after it. */
export const NUMBERED_PART = new RegExp(`^(?:${PART}) ?\\d{1,3}`, "i");
const HEADING = new RegExp(
  `^(?:#+(?![#\\d])(.{1,200})|\\[([^[\\]]{2,200})\\]|((?:${PART}) \\d{1,3}))$`,
  "i",
);
/** "comma - not the same as:" ends in a colon too, but "Week 1 - Pets:" is a heading. */
const MORE_THAN_A_LABEL = /[\t|]|(?<!\d )[-–—] |^\d+[.)]|: | = /;

/** "Name: ______", at the top of a worksheet. */
const BLANK_TO_FILL = /^(name|date|class|score|nombre|fecha|nome?|datum|data):? ?___/i;

/** "# Pets", "Pets:", "[Pets]" or "Week 1", without the marks. */
export function headingIn(text: string): string | undefined {
  // Nearly every line is ruled out by its first or last character.
  if (text.charAt(0) !== "#" && !"]:0123456789".includes(text.charAt(text.length - 1)))
    return undefined;
  const found = HEADING.exec(text);
  const isLabel = text.endsWith(":") && !MORE_THAN_A_LABEL.test(text);
  const heading = found ? (found[1] ?? found[2] ?? found[3]) : isLabel ? text : undefined;
  return heading && (unquoted(heading.replace(/ #{1,6}$|:$/, "")) || undefined);
}

/** The same line, known for a heading or a title if it is one. */
export function withHeading(line: Line): Line {
  if (line.text.includes("___") && BLANK_TO_FILL.test(line.text)) return { ...line, kind: "title" };
  const text = headingIn(line.text);
  return text ? { ...line, text, kind: "heading" } : line;
}
