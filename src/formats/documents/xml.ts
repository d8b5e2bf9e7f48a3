import { SaxesParser } from "saxes";
import { excerpt } from "../faults.ts";
import { LIMITS, tooDeep } from "../limits.ts";
import { ReadFault } from "../reading.ts";

export interface XmlElement {
  name: string;
  line: number;
  attributes: Readonly<Record<string, string>>;
  /** The text directly inside it, without the white space that only lays out its children. */
  text: string;
}

/** Called for each element as it closes, with those that are open around it. */
type Visit = (element: XmlElement, open: readonly XmlElement[]) => void;

export function forEachElement(xml: string, firstLine: number, visit: Visit): void {
  xmlParser(firstLine, visit).write(xml).close();
}

/** Takes XML piece by piece, and throws a `ReadFault`. Entities that a document declares are never expanded. */
export function xmlParser(firstLine: number, visit: Visit): SaxesParser {
  const parser = new SaxesParser();
  const open: XmlElement[] = [];
  const line = () => firstLine + parser.line - 1;
  let start = firstLine;
  parser.on("opentagstart", () => {
    start = line();
  });
  parser.on("opentag", ({ name, attributes }) => {
    if (open.push({ name, line: start, attributes, text: "" }) > LIMITS.nesting)
      throw new ReadFault(tooDeep(LIMITS.nesting), start);
  });
  parser.on("text", (text) => {
    if (open.length > 0 && /\S/.test(text)) open[open.length - 1].text += text;
  });
  parser.on("closetag", () => visit(open.pop() as XmlElement, open));
  parser.on("error", ({ message }) => {
    const cause = excerpt(message.replace(/^\d+:\d+: |\.$/g, ""), 80);
    throw new ReadFault(
      { en: `This XML is not well formed (${cause}).`, de: `Dieses XML ist nicht wohlgeformt (${cause}).` },
      line(),
    );
  });
  return parser;
}
