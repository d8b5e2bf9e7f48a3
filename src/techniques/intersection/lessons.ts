import { cellOf, cellsOf, constraintDigit, constraintHouse } from "../../core/constraints.ts";
import { BOXES, boxOf, type House, kindOf } from "../../core/geometry.ts";
import type { Translated } from "../../core/language.ts";
import type { Position } from "../../core/position.ts";
import type { Deduction } from "../../core/step.ts";
import { the } from "../../wording/mentions.ts";
import { countOf, paintScan } from "../../wording/painting.ts";
import type { Teaching, Telling } from "../../wording/teaching.ts";
import { phrase, sentences } from "../../wording/wording.ts";

function lineWord(line: House): string {
  return kindOf(line) === "row" ? "Zeilen" : "Spalten";
}

function tellLocked(deduction: Deduction, position: Position, name: (line: House) => Translated): Telling {
  const { truths, links } = countOf(deduction);
  const digit = constraintDigit(truths[0]);
  const [base, cover] = [constraintHouse(truths[0]), constraintHouse(links[0])];
  const cells = cellsOf(position.members(truths[0]));
  return {
    name: name(Math.min(base, cover)),
    text: sentences({
      en: phrase`In ${the.house(base)} the ${digit} fits only in ${the.anyCell(cells)}. Either way it stands in ${the.house(cover)}, which can hold no second ${digit}.`,
      de: phrase`In ${the.house(base)} passt die ${digit} nur in ${the.anyCell(cells)}. In jedem Fall steht sie damit in ${the.house(cover)}, wo keine zweite ${digit} stehen darf.`,
    }),
  };
}

export const pointing: Teaching = {
  name: { en: "Pointing", de: "Block-Zeilen-Interaktion" },
  summary: {
    en: "Within a box a digit is confined to one row or column, so it is struck from the rest of that line.",
    de: "In einem Block passt eine Ziffer nur in eine Zeile oder Spalte. Außerhalb des Blocks entfällt sie dort.",
  },
  paint: paintScan,
  tell: (deduction, position) =>
    tellLocked(deduction, position, (line) => ({ en: "Pointing", de: `Block-${lineWord(line)}-Interaktion` })),
};

export const claiming: Teaching = {
  name: { en: "Claiming", de: "Zeilen-Block-Interaktion" },
  summary: {
    en: "Within a row or column a digit is confined to one box, so it is struck from the rest of that box.",
    de: "In einer Zeile oder Spalte passt eine Ziffer nur in einen Block. Im Rest dieses Blocks entfällt sie.",
  },
  paint: paintScan,
  tell: (deduction, position) =>
    tellLocked(deduction, position, (line) => ({ en: "Claiming", de: `${lineWord(line)}-Block-Interaktion` })),
};

export const blockBlock: Teaching = {
  name: { en: "Block/block", de: "Block-Block-Interaktion" },
  summary: {
    en: "Two boxes confine a digit to the same two rows or columns, so it is struck from those lines in the third box.",
    de: "In zwei Blöcken passt eine Ziffer nur in dieselben zwei Zeilen oder Spalten. Im dritten Block entfällt sie dort.",
  },
  paint: paintScan,
  tell(deduction) {
    const { truths, links } = countOf(deduction);
    const digit = constraintDigit(truths[0]);
    const [boxes, lines] = [truths.map(constraintHouse), links.map(constraintHouse)];
    const third = the.house(BOXES[boxOf(cellOf(deduction.eliminations[0]))], "cover");
    return {
      text: sentences({
        en: phrase`${the.houses(boxes)} each need their ${digit}, and both can hold it only in ${the.houses(lines)}. They use up both lines, which leaves neither for ${third}.`,
        de: phrase`${the.houses(boxes)} brauchen je eine ${digit}, und in beiden passt sie nur in ${the.houses(lines)}. Damit sind beide ${lineWord(lines[0])} vergeben, und für ${third} bleibt keine davon übrig.`,
      }),
    };
  },
};
