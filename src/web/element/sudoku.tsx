/** From an element's attributes to a game: the puzzle is given, stored, or made in a worker. */

import type { JSX, RefObject } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { capitalize, dateInWords, type Language, LEVEL_NAMES } from "../../core/index.ts";
import { Button } from "../controls/buttons.tsx";
import { useToday } from "../controls/today.ts";
import { Working } from "../controls/working.tsx";
import { useJob } from "../engine/job.ts";
import type { TaskInput } from "../engine/worker.ts";
import { useHost } from "../host.ts";
import type { GameEditor } from "../play/game-editor.ts";
import { isSolvedGame } from "../play/reading.ts";
import { type Attributes, type Choices, readAttributes, type Source } from "./attributes.ts";
import { PlayedGame } from "./game.tsx";
import { keyOf, saved } from "./saved.ts";
import { useTheme } from "./theme.ts";
import { ELEMENT_WORDS } from "./words.ts";

interface Mount {
  root: ShadowRoot;
  editorRef: RefObject<GameEditor | null>;
}

export function Sudoku({ attributes, ...mount }: Mount & { attributes: Attributes }): JSX.Element {
  const lang = useHost().language.value;
  // A page that is left open turns to the new day, but never from under a reader who is at a game.
  const today = useToday(() => {
    const editor = mount.editorRef.current;
    return !editor?.canUndo || editor.isSolved.peek();
  });
  const themed = useTheme(attributes.theme);
  const choices = useMemo(() => readAttributes(attributes, today, lang), [JSON.stringify(attributes), today, lang]);
  return (
    <div class="root" lang={lang} ref={themed} tabIndex={-1}>
      {typeof choices === "string" ? (
        <p class="problem fault" role="alert">
          <strong>{ELEMENT_WORDS[lang].cannotShow}</strong> {choices}
        </p>
      ) : (
        <Puzzle key={JSON.stringify(choices.source)} {...choices} {...mount} />
      )}
    </div>
  );
}

function Puzzle({ source, hasHints, ...mount }: Mount & Choices): JSX.Element {
  const lang = useHost().language.value;
  const words = ELEMENT_WORDS[lang];
  const [key] = useState(() => keyOf(source, mount.root.host));
  const [puzzle, setPuzzle] = useState(() => knownPuzzle(source, key));
  const job = useJob("generate");
  const make = (): void => {
    if (source.kind === "given") return;
    job.start(orderOf(source), (made) => {
      if (source.kind === "new") saved().games.remove(key);
      setPuzzle(made);
    });
  };
  useEffect(() => {
    if (!puzzle) make();
  }, [puzzle]);

  return (
    <div class="game">
      <p class="caption">{captionOf(source, lang)}</p>
      {puzzle ? (
        <PlayedGame key={puzzle} storedAs={key} puzzle={puzzle} hasHints={hasHints} {...mount}>
          {source.kind === "new" && <Button onClick={() => setPuzzle(undefined)}>{words.another}</Button>}
        </PlayedGame>
      ) : (
        <div class="board-area waiting">
          <Working job={job} label={words.making} bare />
          {job.state.value.status === "failed" && <Button onClick={make}>{words.retry}</Button>}
        </div>
      )}
    </div>
  );
}

function knownPuzzle(source: Source, key: string): string | undefined {
  if (source.kind === "given") return source.puzzle;
  const game = saved().games.all.peek().get(key);
  return game && source.kind === "new" && isSolvedGame(game) ? undefined : game?.puzzle;
}

function orderOf(source: Exclude<Source, { kind: "given" }>): TaskInput<"generate"> {
  if (source.kind === "new") return { level: source.level, seed: Math.random() };
  const { seed, date, week, level } = source;
  return week ? { seed, date, week } : { seed, date, level };
}

function captionOf(source: Source, lang: Language): string {
  if (source.kind === "given") return "";
  const level = LEVEL_NAMES[source.level][lang];
  return source.kind === "daily" ? `${dateInWords(source.date, lang)} · ${level}` : capitalize(level);
}
