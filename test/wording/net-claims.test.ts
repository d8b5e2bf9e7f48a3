/** A net's walk is done by hand, line by line, and its summary and picture are held against that. */

import { expect, test } from "vitest";
import { exampleOf } from "../../src/coach/exercise/example.ts";
import { positionAt } from "../../src/coach/exercise/exercise.ts";
import { Random } from "../../src/core/random.ts";
import { draftOf, teach } from "../../src/explain/teach.ts";
import { sceneOf } from "../../src/wording/scene.ts";
import { textOf } from "../../src/wording/sentence.ts";
import { FIXTURES, find, findFirst, stateOf } from "../techniques/support.ts";
import { marksOf, readerOf } from "./reading.ts";
import { candidateOf, LINES, linesOf } from "./walks.ts";

const SUMMARY = [
  [
    "number WORD:number is the DIGIT:digit in CELLS:cell",
    "Nummer WORD:number (?:ist )?die DIGIT:digit in CELLS:cell",
    ({ number, digit, cell }, { forced }) => forced[number] === candidateOf(cell, digit),
  ],
];

const QUICK_NETS = ["template", "nishio", "cell-forcing", "house-forcing", "dynamic-forcing"];

/** Its nets are long, and lean on small patterns of every kind. */
const HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

function someNets() {
  const random = new Random(process.env.SEED ?? 1);
  const nested = positionAt(exampleOf("nested-forcing"));
  const starts = [
    ...FIXTURES.filter(({ technique }) => QUICK_NETS.includes(technique)),
    { technique: "dynamic-forcing", position: positionAt({ puzzle: HARD }) },
    { technique: "dynamic-forcing", position: positionAt(exampleOf("exocet")) },
  ];
  return [
    { found: findFirst("nested-forcing", nested), position: nested },
    ...starts.flatMap(({ technique, position }) => {
      const all = find(technique, position);
      return [...all.slice(-30), ...random.shuffle(all).slice(0, 6)].map((found) => ({ found, position }));
    }),
  ];
}

test("every line of a net holds where it stands, and summary and picture have the digits in that order", () => {
  const [lines, summaries] = [readerOf(LINES), readerOf(SUMMARY)];
  for (const { found, position } of someNets()) {
    for (const lang of ["en", "de"]) {
      const scene = sceneOf(draftOf(teach(found, position), true), lang);
      const start = { puzzle: stateOf(position).puzzle, marks: marksOf(position), forced: [] };
      const boards = [];
      for (const { sentences, board } of linesOf(scene.details.slice(0, -1), start)) {
        boards.push(board);
        expect(lines.read(sentences.join(" "), lang, board), sentences[0]).toBeGreaterThan(0);
      }
      if (found.proof.cases.length > 1 || found.proof.truth !== undefined) continue;
      const { forced } = boards[0];
      summaries.read(textOf(scene.sentences), lang, boards[0]);
      const numbered = scene.picture.candidates.filter(({ order }) => order).sort((a, b) => a.order - b.order);
      expect(numbered.map(({ candidate }) => candidate)).toEqual(forced.length > 2 ? forced.slice(1) : []);
      const firstLineOf = ({ cell, digits }) =>
        scene.details.findIndex(
          ({ depth, sentences }) =>
            depth <= 1 && sentences.flat().some((part) => part.cell === cell && String(part.digits) === String(digits)),
        );
      const named = scene.sentences.slice(0, -1).flat();
      const places = named.filter(({ kind }) => kind === "candidates").map(firstLineOf);
      expect(places).toEqual(places.toSorted((a, b) => a - b));
    }
  }
  expect([...lines.untrue, ...summaries.untrue]).toEqual([]);
  expect([...lines.untested(), ...summaries.untested()]).toEqual([]);
});
