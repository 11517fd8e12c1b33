import type { Rolldown } from "tsdown";

// Between them these take a tenth of the start-up. Commander wants child processes only for
// commands that are separate programs, and requiring `process` wakes all of its lazy parts.
const STAND_INS: Record<string, string> = {
  "node:child_process": "module.exports = {};",
  "node:process": "module.exports = process;",
};
export const withoutSlowBuiltIns: Rolldown.Plugin = {
  name: "without-slow-built-ins",
  resolveId: { order: "pre", handler: (id) => (id in STAND_INS ? `\0${id}` : null) },
  load: (id) => STAND_INS[id.slice(1)],
};

const COPY_ALL_ROWS = "rows = rows.concat(finalizedRows);";

/** read-excel-file copies all rows so far after each chunk, which makes a long sheet take minutes. */
export const withLinearSheets: Rolldown.Plugin = {
  name: "with-linear-sheets",
  transform(code, id) {
    if (!/read-excel-file.modules.xlsx.parseSheet\.js$/.test(id)) return null;
    if (!code.includes(COPY_ALL_ROWS))
      throw new Error("read-excel-file has changed; check this mend.");
    return code.replace(COPY_ALL_ROWS, "for (const row of finalizedRows) rows.push(row);");
  },
};
