import type { Report } from "../report.ts";
import type { Row, Table } from "../table.ts";
import { withHeading } from "../text/headings.ts";
import type { Line } from "../text/lines.ts";
import { tableOfLines } from "../text/typed.ts";

/** A paragraph, or the rows of a table. */
export type Block = Line | Row[];

const OUTSIDE = { code: "outsideTable" } as const;

/** The tables of Markdown, HTML or Word, and the paragraphs too where those are the list. */
export function tablesOf(found: Block[], report: Report): Table[] {
  const blocks = found
    .splice(0)
    .map((block) => (Array.isArray(block) ? block : withHeading(block)));
  const lines = blocks.filter((block): block is Line => !Array.isArray(block));
  const inTables = blocks.reduce(
    (sum, block) => sum + (Array.isArray(block) ? block.length : 0),
    0,
  );
  if (inTables === 0) {
    blocks.length = 0;
    return [tableOfLines(lines, report)];
  }

  // Beside a table, lines are a list only where they are most of the document.
  const short = lines.filter(({ kind, text }) => kind === "heading" || text.length < 80);
  const areListed = short.length > 2 * inTables + 5;
  const tables: Table[] = [];
  let name: string | undefined;
  let run: Line[] = [];
  const endRun = () => {
    const above = name;
    name = run.findLast(({ kind }) => kind === "heading")?.text ?? name;
    if (run.at(-1)?.kind === "heading") run.pop();
    const rows = run.map(({ line, text, kind }) =>
      kind === "title" || kind === "heading"
        ? { line, cells: [text], kind }
        : { line, cells: [text], reasonToSkip: OUTSIDE },
    );
    if (run.length > 0)
      tables.push({
        ...(areListed ? tableOfLines(run, report) : { form: "exact", rows }),
        name: above,
      });
    run = [];
  };
  for (const block of blocks) {
    if (Array.isArray(block)) {
      endRun();
      tables.push({ form: "grid", rows: block, name });
    } else run.push(block);
  }
  endRun();
  return tables;
}
