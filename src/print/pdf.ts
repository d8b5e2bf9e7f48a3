/** Drawings as the pages of a PDF file, with the glyphs that they use embedded. */

import PDFDocument from "pdfkit";
import type { Language } from "../core/language.ts";
import { joined } from "../formats/lists.ts";
import type { Drawing, Outline, Shape } from "../render/drawing.ts";
import { textWriter } from "./pdf-text.ts";
import type { Typeface } from "./typeface.ts";

interface PdfOptions {
  title: string;
  author?: string;
  lang: Language;
  typeface: Typeface;
  /** How much is cut off each side of a page. */
  bleed?: number;
  /** The cyan, magenta, yellow and black, in percent, that stand for a colour on a press. */
  inks?: ReadonlyMap<string, Inks>;
}

export type Inks = [cyan: number, magenta: number, yellow: number, black: number];

export function toPdf(pages: Iterable<Drawing>, options: PdfOptions): Uint8Array<ArrayBuffer> {
  return joined([...pdfChunks(pages, options)]);
}

/** A page is asked for only when those before it are handed over, so no more than one is in memory. */
export function* pdfChunks(pages: Iterable<Drawing>, options: PdfOptions): Iterable<Uint8Array> {
  const { title, author, lang, typeface, inks, bleed = 0 } = options;
  const chunks: (Uint8Array | null)[] = [];
  const operators: string[] = [];
  class Collector extends PDFDocument {
    // PDFKit makes its bytes at once, but as a stream it would hand them over only later.
    override push(chunk: Uint8Array | null): boolean {
      chunks.push(chunk);
      return true;
    }
    // It would also make a buffer of each operator.
    override addContent(operator: string): this {
      operators.push(operator);
      return this;
    }
  }
  // No default font, which a browser would have to load, and no date, so that the same booklet has the same bytes.
  const info = { Title: title, ...(author && { Author: author }), Creator: "Kandidat", CreationDate: new Date(0) };
  const pdf = new Collector({ autoFirstPage: false, font: "", fontLayoutCache: false, lang, displayTitle: true, info });
  Object.defineProperty(pdf.info, "CreationDate", { enumerable: false });
  const write = textWriter(pdf, typeface);

  const draw = (shapes: readonly Shape[]): void => {
    let colour: string | undefined;
    for (const shape of shapes) {
      if ("text" in shape) {
        if (shape.type.colour !== colour) setColour(pdf, shape.type.colour, "fill", inks);
        colour = shape.type.colour;
        write(shape);
      } else if ("path" in shape) trace(pdf, shape, inks);
      else {
        pdf.save().translate(shape.x, shape.y).scale(shape.scale);
        if (shape.turn) pdf.rotate(shape.turn);
        draw(shape.shapes);
        pdf.restore();
      }
    }
  };

  for (const { frame, shapes } of pages) {
    const { width, height } = frame;
    const { page } = pdf.addPage({ size: [width, height], margin: 0 });
    const boxes = { TrimBox: [bleed, bleed, width - bleed, height - bleed], BleedBox: [0, 0, width, height] };
    Object.assign(page.dictionary.data, boxes);
    draw(shapes);
    page.write(operators.splice(0).join("\n"));
    pdf.flushPages();
    // The list of pages needs only this one's number from now on, but would keep all its parts.
    Object.assign(page.dictionary, { data: {} });
    yield joined(chunks.splice(0) as Uint8Array[]);
  }
  pdf.end();
  if (chunks.pop() !== null) throw new Error("PDFKit has not finished the file.");
  yield joined(chunks as Uint8Array[]);
}

function trace(pdf: PDFKit.PDFDocument, { path, style }: Outline, inks: PdfOptions["inks"]): void {
  const { fill, stroke, width = 1, dash } = style;
  pdf.save();
  if (fill) setColour(pdf, fill, "fill", inks);
  if (stroke) setColour(pdf.lineWidth(width), stroke, "stroke", inks);
  if (dash) pdf.dash(dash[0], { space: dash[1] });
  pdf.path(path)[fill && stroke ? "fillAndStroke" : fill ? "fill" : "stroke"]();
  pdf.restore();
}

/** A press mixes an RGB black from four inks, which blurs thin lines. Grey takes black ink alone, but PDFKit has no call for it. */
function setColour(pdf: PDFKit.PDFDocument, name: string, use: "fill" | "stroke", inks: PdfOptions["inks"]): void {
  const colour = inks?.get(name) ?? name;
  const [, channel] = /^#(\w\w?)\1\1$/.exec(String(colour)) ?? [];
  if (channel === undefined) pdf[`${use}Color`](colour);
  else {
    const grey = Number.parseInt(channel.padEnd(2, channel), 16) / 255;
    pdf.addContent(`${Number(grey.toFixed(3))} ${use === "fill" ? "g" : "G"}`);
  }
}
