import type { Translated } from "../../core/language.ts";

interface CommandGroup {
  heading: Translated;
  /** Each command's code is in commands/, and is loaded only when it is called. */
  commands: Readonly<Record<string, Translated>>;
}

/** Every command in the order of the help, grouped by what people want to do. */
export const GROUPS: readonly CommandGroup[] = [
  {
    heading: { en: "Get help with a puzzle:", de: "Hilfe zu einem Rätsel bekommen:" },
    commands: {
      hint: { en: "give a nudge for a half-finished grid", de: "einen Hinweis zu einem angefangenen Rätsel geben" },
      why: { en: "say why a digit can or cannot go in a cell", de: "begründen, ob eine Ziffer in ein Feld gehört" },
      check: {
        en: "mark answers, or check a chain of your own",
        de: "Lösungen korrigieren oder eine eigene Kette prüfen",
      },
      explain: { en: "show a whole solution, step by step", de: "einen ganzen Lösungsweg Schritt für Schritt zeigen" },
      solve: {
        en: "solve puzzles and prove that the solution is unique",
        de: "Rätsel lösen und die Eindeutigkeit beweisen",
      },
      scan: {
        en: "read a puzzle from a photo or screenshot",
        de: "ein Rätsel aus einem Foto oder Bildschirmfoto lesen",
      },
      serve: { en: "serve the web app on this computer", de: "die Web-App auf diesem Rechner bereitstellen" },
    },
  },
  {
    heading: { en: "Learn and teach:", de: "Lernen und lehren:" },
    commands: {
      techniques: { en: "list the techniques, simplest first", de: "die Techniken aufzählen, die einfachste zuerst" },
      steps: {
        en: "list what the techniques can do in a position",
        de: "auflisten, was die Techniken in einer Stellung bewirken",
      },
      exercise: {
        en: "make positions in which a technique is the next step",
        de: "Stellungen erzeugen, in denen eine Technik der nächste Schritt ist",
      },
      verify: {
        en: "check the proofs of explain, hint or steps",
        de: "die Beweise von explain, hint oder steps prüfen",
      },
      classroom: { en: "run the classroom exercise on sudoku.dat", de: "die Übungsaufgabe mit sudoku.dat ausführen" },
    },
  },
  {
    heading: { en: "Make puzzles:", de: "Rätsel erstellen:" },
    commands: {
      generate: { en: "make new puzzles to order", de: "neue Rätsel nach Wunsch erzeugen" },
      inspect: {
        en: "show redundant givens, symmetries and backdoors",
        de: "entbehrliche Vorgaben, Symmetrien und Backdoors zeigen",
      },
      minimize: { en: "remove givens until none can go", de: "Vorgaben entfernen, bis keine mehr entbehrlich ist" },
      shuffle: { en: "make equivalents that look different", de: "gleichwertige Rätsel erzeugen, die anders aussehen" },
    },
  },
  {
    heading: { en: "Work on a collection:", de: "Eine Sammlung bearbeiten:" },
    commands: {
      rate: { en: "rate how hard puzzles are", de: "die Schwierigkeit von Rätseln bewerten" },
      filter: { en: "keep the puzzles that match", de: "nur die passenden Rätsel behalten" },
      dedupe: {
        en: "keep one of each class of equivalent puzzles",
        de: "von gleichwertigen Rätseln nur je eines behalten",
      },
      normalize: { en: "write the normal or the minlex form", de: "die Normalform oder die Minlex-Form ausgeben" },
      convert: { en: "write puzzles in another format", de: "Rätsel in ein anderes Format umwandeln" },
    },
  },
  {
    heading: { en: "Publish:", de: "Veröffentlichen:" },
    commands: {
      print: {
        en: "set a booklet, a book or a worksheet as PDF or SVG",
        de: "ein Heft, ein Buch oder ein Arbeitsblatt als PDF oder SVG setzen",
      },
      draw: { en: "draw a step or a board as a picture", de: "einen Schritt oder ein Gitter als Bild zeichnen" },
    },
  },
];

export const COMMAND_NAMES: readonly string[] = GROUPS.flatMap(({ commands }) => Object.keys(commands));
