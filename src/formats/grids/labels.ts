/** Names of rows and columns, which look like cells. */

const NAME = String.raw`["*]{0,2}(?:(?:row|line|zeile|reihe|r|z) ?)?([\da-k])["*]{0,2}`;
const LEADING = new RegExp(String.raw`^[\s,;]{0,40}\|? {0,8}${NAME}(?:[.:)]?(?:[,;\t]|(?=[ |[]|$))|[:)])`, "i");
const TRAILING = new RegExp(String.raw`(?:[,;\t]|(?<=[ |]))${NAME} {0,8}\|? {0,40}$`, "i");
const SEQUENCES = ["123456789", "012345678", "987654321", "abcdefghi", "abcdefghj", "abcdefghk"];

/** Drops a label with a letter in it. A bare number may be a cell. */
export function withoutLabel(text: string): string {
  const label = LEADING.exec(text)?.[0];
  if (!label || !/[a-z]/i.test(label)) return text;
  const rest = text.slice(label.length);
  return /[a-z]/i.test(TRAILING.exec(rest)?.[0] ?? "") ? rest.replace(TRAILING, "") : rest;
}

/** The nine rows without their labels, or nothing if they have none. */
export function withoutRowLabels(texts: readonly string[]): string[] | undefined {
  const left = withoutSequence(texts, LEADING);
  return withoutSequence(left ?? texts, TRAILING) ?? left;
}

function withoutSequence(texts: readonly string[], label: RegExp): string[] | undefined {
  if (!/[019a]/i.test(label.exec(texts[0])?.[1] ?? "")) return undefined;
  const names = texts.map((text) => label.exec(text)?.[1]).join("");
  if (!SEQUENCES.includes(names.toLowerCase())) return undefined;
  return texts.map((text) => text.replace(label, ""));
}

/** Whether the line counts the columns. It may just as well be a row that holds 1 to 9. */
export function countsColumns(text: string): boolean {
  const digits = text.replace(/\D/g, "");
  return (digits === "123456789" || digits === "012345678") && !text.includes(".");
}
