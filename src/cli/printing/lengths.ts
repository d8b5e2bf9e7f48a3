import { requireLength } from "../../print/paper.ts";
import type { Parse } from "../arguments/command.ts";

/** With a decimal point or comma, and with or without "mm". */
export function millimetres({ least, most }: { least: number; most: number }): Parse<number> {
  return (text, flag) => {
    const [, number] = /^(\d+(?:[.,]\d+)?) ?(?:mm)?$/.exec(text) ?? [];
    return requireLength(flag, number ? Number(number.replace(",", ".")) : text, least, most);
  };
}
