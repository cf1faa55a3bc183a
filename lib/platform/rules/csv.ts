export type Cell = string | number | undefined;

/** Without it, Excel reads accents in its own country's old encoding. */
export const BYTE_ORDER_MARK = "\uFEFF";

/** A spreadsheet runs a cell that starts with one of these, and some take the full-width forms too. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

function cellText(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  // Where the separator is a semicolon, a spreadsheet would start a new cell after one, whatever the quotes say.
  const text = cell.replace(/(^|[;\t])([^;\t]*)/g, (part, start, rest) =>
    FORMULA.test(rest) ? `${start}'${rest}` : part,
  );
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Rows as RFC 4180 has them, with any text that looks like a formula made plain by an apostrophe. */
export const csvRows = (rows: readonly (readonly Cell[])[]): string =>
  rows.map((row) => `${row.map(cellText).join(",")}\r\n`).join("");
