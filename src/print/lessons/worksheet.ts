/** Worksheets: positions under a statement of their technique, and then the answers. */

import { FAMILY_OF, TECHNIQUES } from "../../core/catalogue.ts";
import { chunks } from "../../formats/lists.ts";
import type { Shape } from "../../render/drawing.ts";
import { TEACHINGS } from "../../techniques/lessons.ts";
import { type Book, noRoom, typeOf } from "../book.ts";
import { type Checked, numbered } from "../entries.ts";
import { ruledLines } from "../pages/aside.ts";
import { introductionPages, titleLeaf } from "../pages/front.ts";
import { type Caption, headingsOf } from "../pages/heading.ts";
import { nameLine } from "../pages/name-line.ts";
import { flowingPages, masterOf, type NumberedPage, type Page } from "../pages/page.ts";
import { type Table, tableOf } from "../pages/table.ts";
import { drawBlocks, heightOf, paragraph, type TextBlock } from "../pages/text.ts";
import { MM, type Size } from "../paper.ts";
import { exerciseIn, type PrintedExercise } from "./exercises.ts";
import { columnsOf, lessonType, pictureOf, pictureSide, stepBlocks, workBoard } from "./parts.ts";
import { LESSON_WORDS } from "./words.ts";

type Numbered = PrintedExercise & { number: number; name?: string };

/** Candidates can just be read on a board of the first side, and marked with a pencil on the second. */
const SIDES = { least: 55 * MM, usual: 70 * MM };

export function layOutWorksheet(book: Book, positions: readonly Checked[]): NumberedPage[] {
  const words = LESSON_WORDS[book.lang];
  const rank = ({ technique }: PrintedExercise): number => TECHNIQUES.indexOf(technique);
  const found = positions.map(({ sheet, name }, index) => {
    book.onProgress?.(index / positions.length / 2);
    return { ...exerciseIn(sheet, book), name };
  });
  const exercises = numbered(
    book,
    found.toSorted((a, b) => rank(a) - rank(b)),
  );
  const groups = TECHNIQUES.map((one) => exercises.filter(({ technique }) => technique === one)).filter(
    (group) => group.length > 0,
  );
  const { body, number } = masterOf(book, [words.worksheet, words.answers]);
  const questions = book.solutionsOnly ? [] : groups.flatMap((group) => questionPages(book, body, group));
  const [first, ...answers] = book.solutions ? answerPages(book, body, exercises) : [];
  const pages = [
    ...titleLeaf(book, book.solutionsOnly ? words.answers : words.worksheet, exercises[0].sheet.givens),
    ...introductionPages(book, body),
    ...questions,
    ...(first ? [{ ...first, recto: book.bound }, ...answers] : []),
  ];
  return [...number(pages)];
}

function questionPages(book: Book, body: Size, group: readonly Numbered[]): Page[] {
  const words = LESSON_WORDS[book.lang];
  const statement = statementOf(book, group, body.width);
  const top = heightOf(statement) + 14 * book.scale;
  const caption = ({ name, number }: Numbered): Caption => ({ name: name ?? words.exercise(number) });
  const headings = headingsOf(book, group.map(caption));
  const small = typeOf(book, Math.max(7.5, 8.5 * book.scale), "start");
  const gap = 8 * book.scale;
  const tableFor = (count: number): Table =>
    tableOf(book, { width: body.width, height: body.height - top }, count, {
      heading: headings.height,
      aside: ({ width }) => ({
        beside: width * 0.22,
        below: gap + small.size + (book.largePrint ? 31 : 24),
        grows: true,
      }),
    });
  const roomy = [4, 2].find(
    (count) => count < 2 * group.length && !book.largePrint && tableFor(count).side >= SIDES.usual,
  );
  const perPage = book.perPage ?? roomy ?? 1;
  const table = tableFor(perPage);
  if (table.side < SIDES.least) throw noRoom();

  return chunks(group, perPage).map((page) => ({
    section: words.worksheet,
    hasTasks: true,
    foot: book.solutions ? (pageOf) => [words.answersOn(pageOf(page[0]), pageOf(page.at(-1)), page.length)] : undefined,
    draw: ({ body }) => [
      ...drawBlocks(statement, body),
      ...page.flatMap((exercise, index): Shape[] => {
        const { square, aside, asideAt } = table.slot(index, { ...body, y: body.y + top }, false);
        const lines =
          asideAt === "below"
            ? { ...aside, y: aside.y + gap, height: aside.height - gap }
            : { ...aside, x: aside.x + 2 * gap, width: aside.width - 2 * gap };
        return [
          ...headings.draw(caption(exercise), square),
          ...workBoard(book, exercise.sheet, square),
          ...ruledLines(book, words.answerLines, lines, small),
        ];
      }),
    ],
  }));
}

function statementOf(book: Book, group: readonly Numbered[], width: number): TextBlock[] {
  const [{ technique }] = group;
  const hasCandidates = group.some(({ sheet }) => sheet.marks);
  const { lang, scale } = book;
  const { name, summary } = TEACHINGS[technique];
  const { task, smallDigits } = LESSON_WORDS[lang];
  const type = typeOf(book, Math.max(10, 11 * scale), "start");
  const family = FAMILY_OF[technique];
  const kind =
    family === "single"
      ? "place"
      : ["intersection", "subset", "fish", "single-digit", "wing"].includes(family)
        ? "strike"
        : "either";
  return [
    ...(book.nameLine ? [nameLine(book, width)] : []),
    ...paragraph(book, name[lang], typeOf(book, 20 * scale, "start", true), width, 10 * scale),
    ...paragraph(book, hasCandidates ? `${summary[lang]} ${smallDigits}` : summary[lang], type, width, 2),
    ...paragraph(book, task[kind], { ...type, bold: true }, width, type.size * 0.4),
  ];
}

function answerPages(book: Book, body: Size, exercises: readonly Numbered[]): Page[] {
  const words = LESSON_WORDS[book.lang];
  const columns = columnsOf(book, body);
  const type = lessonType(book);
  const answers = exercises.map((exercise) => {
    const { name, number, answer, sheet, others, areAll } = exercise;
    const picture = pictureOf(answer, sheet.givens, pictureSide(book, columns.width, body));
    const [first, ...rest] = stepBlocks(
      book,
      `${name ?? words.answer(number)} · ${answer.title}`,
      answer,
      columns.width,
      picture,
    );
    const also =
      others.length > 0
        ? paragraph(book, words.alsoRight(others.join("; "), areAll), type, columns.width, type.size * 0.3)
        : [];
    return [{ ...first, anchors: [exercise] }, ...rest, ...also];
  });
  if (answers.some((answer) => heightOf(answer) > body.height)) {
    return flowingPages(answers.flat(), words.answers, body, columns);
  }
  // Where none is too long for that, the answers stand in rows, as the questions do.
  const rows = chunks(answers, columns.count).map(
    (row): TextBlock => ({
      height: Math.max(...row.map(heightOf)),
      above: type.size * 1.2,
      anchors: row.flatMap(([{ anchors = [] }]) => anchors),
      draw: ({ x, y }) =>
        row.flatMap((answer, index) => drawBlocks(answer, { x: x + index * (columns.width + columns.gap), y })),
    }),
  );
  return flowingPages(rows, words.answers, body);
}
