/** Drawings as an SVG document that needs no other file. */

import { escapeUTF8 } from "entities/escape";
import type { Drawing, Inset, Label, Outline, Shape, Type } from "./drawing.ts";
import { framePath, pair, tenths } from "./plane.ts";

export interface SvgOptions {
  /** The size of the whole, with its unit. Default: the drawing's lengths as pixels. */
  size?: { width: string; height: string };
  /** Draws text by other means than the viewer's fonts. The text itself stays, unseen, to be found and copied. */
  lettering?: (labels: Label[]) => string;
}

const FONTS = "'Atkinson Hyperlegible Next',Arial,Helvetica,'Liberation Sans',sans-serif";

export const SVG_END = "\n</svg>\n";

export function toSvg(drawing: Drawing, options: SvgOptions = {}): string {
  return [svgStart(drawing, 1, options), ...elementsOf(drawing, options)].join("\n") + SVG_END;
}

/** SVG has no pages, so several drawings of one size stand one below the other. The first gives the title. */
export function svgStart(
  { frame, title, description }: Drawing,
  pages: number,
  { size, lettering }: SvgOptions,
): string {
  const { x, y, width } = frame;
  const height = Number((frame.height * pages).toFixed(2));
  const root = attributes({
    xmlns: "http://www.w3.org/2000/svg",
    "xmlns:xlink": lettering && "http://www.w3.org/1999/xlink",
    width: size?.width ?? width,
    height: size?.height ?? height,
    viewBox: `${x} ${y} ${Number(width.toFixed(2))} ${height}`,
    role: "img",
    "font-family": FONTS,
  });
  return [
    `<svg${root}>`,
    `<title>${escapeUTF8(title)}</title>`,
    ...(description ? [`<desc>${escapeUTF8(description)}</desc>`] : []),
    `<path fill="#fff" d="${framePath({ ...frame, height })}"/>`,
  ].join("\n");
}

export function svgPage(drawing: Drawing, index: number, options: SvgOptions): string {
  const start = `<g id="page-${index + 1}" transform="translate(0 ${(index * drawing.frame.height).toFixed(2)})">`;
  return ["", start, ...elementsOf(drawing, options), "</g>"].join("\n");
}

function elementsOf({ shapes }: Drawing | Inset, { lettering }: SvgOptions): string[] {
  return [
    ...runsOf(shapes.filter((shape) => !isInset(shape)) as (Label | Outline)[]).map((run) =>
      isLabels(run) ? textElements(run, !lettering) : pathElement(run),
    ),
    ...(lettering ? [lettering(shapes.filter((shape) => "text" in shape))] : []),
    ...shapes
      .filter(isInset)
      .flatMap((inset) => [
        `<g transform="translate(${pair(inset)}) ${inset.turn ? `rotate(${inset.turn}) ` : ""}scale(${inset.scale.toFixed(4)})">`,
        ...elementsOf(inset, { lettering }),
        "</g>",
      ]),
  ];
}

function isInset(shape: Shape): shape is Inset {
  return "shapes" in shape;
}

function isLabels(run: Label[] | Outline[]): run is Label[] {
  return "text" in run[0];
}

/** Neighbours that look alike share one element, which keeps the file small. */
function runsOf(shapes: readonly (Label | Outline)[]): (Label[] | Outline[])[] {
  const runs: Shape[][] = [];
  let last = "";
  for (const shape of shapes) {
    const look = JSON.stringify("text" in shape ? shape.type : shape.style);
    if (look === last) runs[runs.length - 1].push(shape);
    else runs.push([shape]);
    last = look;
  }
  return runs as (Label[] | Outline[])[];
}

function pathElement(outlines: Outline[]): string {
  const { fill = "none", stroke, width, dash } = outlines[0].style;
  const d = outlines.map(({ path }) => path).join("");
  return `<path${attributes({ fill, stroke, "stroke-width": width, "stroke-dasharray": dash?.join(" "), d })}/>`;
}

function textElements(labels: Label[], visible: boolean): string {
  const { size, bold, colour, anchor }: Type = labels[0].type;
  const look = attributes({
    "font-size": tenths(size),
    "font-weight": bold ? "bold" : undefined,
    "text-anchor": anchor,
    ...(visible ? { fill: colour } : { "fill-opacity": 0 }),
  });
  const elements = labels.map(({ x, y, text }) => `<text x="${tenths(x)}" y="${tenths(y)}">${escapeUTF8(text)}</text>`);
  return `<g${look}>${elements.join("")}</g>`;
}

function attributes(values: Record<string, string | number | undefined>): string {
  const present = Object.entries(values).filter(([, value]) => value !== undefined);
  return present.map(([name, value]) => ` ${name}="${escapeUTF8(String(value))}"`).join("");
}
