// Papa Parse's own types would bring those of Node into code that must do without.

declare module "papaparse" {
  interface Settings {
    delimiter: string;
    newline: string;
    /** The most rows to read. */
    preview: number;
    fastMode: boolean;
  }
  interface Parsed {
    data: string[][];
    errors: { row: number }[];
    meta: { cursor: number; truncated: boolean };
  }
  const Papa: { parse(text: string, settings: Settings): Parsed };
  export default Papa;
}
