export interface TableRow {
  readonly line: number;
  readonly cells: readonly string[];
}

export function filled({ cells }: TableRow): string[] {
  return cells.filter((cell) => cell.trim());
}
