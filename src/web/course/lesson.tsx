import type { JSX } from "preact";
import {
  isLesson,
  LESSONS,
  type LessonName,
  lessonsToRepeat,
  nextLesson,
  PARTS,
  type Part,
  partToResume,
  progressIn,
  SYLLABUS,
} from "../../coach/internal.ts";
import { gridText } from "../../core/index.ts";
import { Button } from "../controls/buttons.tsx";
import { BoardScreen } from "../controls/frames.tsx";
import { Missing, Waiting } from "../controls/stand-ins.tsx";
import { useJob } from "../engine/job.ts";
import { courseWords } from "../messages/course.ts";
import { language, words } from "../messages/index.ts";
import { PageText } from "../play/hint/page-text.tsx";
import { digitsOn, isSolvedGame } from "../play/reading.ts";
import { SceneBoard } from "../play/scene-board.tsx";
import { gameOf, gamesOf, openGame } from "../play/start.ts";
import { AttemptScreen } from "../practice/attempt-screen.tsx";
import { go, Redirect } from "../route.ts";
import { freshId, games } from "../storage/index.ts";
import { complete, lessonOfPuzzle, noteOutcome, notePuzzle, noteScene, pass, records, sceneLeft } from "./progress.ts";
import { Slides } from "./slides.tsx";

const COURSE = "#/course";

interface PartProps {
  lesson: LessonName;
  seed: string;
}

/** `#/lesson/<name>.<part>.<seed>`. The name alone leads to where the learner left off. */
export function LessonScreen({ subject }: { subject: string }): JSX.Element {
  const [lesson, number, seed] = subject.split(".");
  if (!isLesson(lesson)) return <Missing />;
  const part: Part | undefined = PARTS[Number(number) - 1];
  if (!part || !seed) {
    const resumed = sceneLeft(lesson) ? "example" : partToResume(progressIn(lesson, records.peek()));
    return <Redirect to={addressOf(lesson, resumed, freshId())} />;
  }
  if (part === "example") return <Example lesson={lesson} seed={seed} />;
  return part === "puzzle" ? <Puzzle lesson={lesson} seed={seed} /> : <Task lesson={lesson} seed={seed} help={part} />;
}

/** `#/repeat/<name>.<seed>`: a position without help, of a lesson that went wrong. */
export function Repeat({ subject }: { subject: string }): JSX.Element {
  const [lesson, seed] = subject.split(".");
  if (!isLesson(lesson)) return <Missing />;
  return seed ? <Retry lesson={lesson} seed={seed} /> : <Redirect to={`#/repeat/${lesson}.${freshId()}`} />;
}

function addressOf(lesson: LessonName, part: Part, seed: string): string {
  return `#/lesson/${lesson}.${PARTS.indexOf(part) + 1}.${seed}`;
}

function leave(lesson: LessonName, part: Part, seed: string): void {
  pass(lesson, part);
  go(addressOf(lesson, PARTS[PARTS.indexOf(part) + 1], seed));
}

function barOf(lesson: LessonName, part: Part): { title: string; subtitle: string; back: string } {
  const { course } = courseWords();
  const subtitle = `${course.lesson(LESSONS.indexOf(lesson) + 1)}, ${course.parts[part]}`;
  return { title: SYLLABUS[lesson][language.value], subtitle, back: COURSE };
}

function Example({ lesson, seed }: PartProps): JSX.Element {
  const job = useJob("example", { lesson, lang: language.value });
  const bar = barOf(lesson, "example");
  if (!job.output) return <Waiting {...bar} job={job} />;
  const tryIt = (): void => {
    noteScene(lesson, undefined);
    complete(lesson, "example");
    leave(lesson, "example", seed);
  };
  return (
    <Slides
      {...bar}
      {...job.output}
      firstScene={sceneLeft(lesson)}
      onTurn={(scene) => noteScene(lesson, scene || undefined)}
      onward={{ label: courseWords().course.tryIt, go: tryIt }}
    />
  );
}

function Task({ lesson, seed, help }: PartProps & { help: Exclude<Part, "example" | "puzzle"> }): JSX.Element {
  const { course } = courseWords();
  const job = useJob("task", { lesson, help, seed, lang: language.value });
  const bar = barOf(lesson, help);
  if (!job.output) return <Waiting {...bar} job={job} />;
  return (
    <AttemptScreen
      {...bar}
      exercise={job.output}
      next={() => ({ label: help === "none" ? course.toPuzzle : course.nextTask, go: () => leave(lesson, help, seed) })}
      onOutcome={(outcome) => {
        if (outcome !== "wrong") complete(lesson, help);
        if (outcome === "wrong" || help === "none") noteOutcome(lesson, outcome);
      }}
    />
  );
}

function Retry({ lesson, seed }: PartProps): JSX.Element {
  const { course, practice } = courseWords();
  const job = useJob("task", { lesson, help: "none", seed, lang: language.value });
  if (!job.output) return <Waiting title={course.repeat} back={COURSE} job={job} />;
  const [due] = lessonsToRepeat(records.value);
  return (
    <AttemptScreen
      exercise={job.output}
      subtitle={course.repeat}
      back={COURSE}
      next={(isClean) =>
        isClean && !due
          ? { label: course.toCourse, go: () => go(COURSE) }
          : { label: practice.another, go: () => go(`#/repeat/${isClean ? due : lesson}`) }
      }
      onOutcome={(outcome) => noteOutcome(lesson, outcome)}
    />
  );
}

/** The puzzle is played as any other game. Solving it finishes the lesson. */
function Puzzle({ lesson, seed }: PartProps): JSX.Element {
  const { course, practice } = courseWords();
  const job = useJob("lessonPuzzle", { lesson, seed, lang: language.value });
  const bar = barOf(lesson, "puzzle");
  if (!job.output) return <Waiting {...bar} job={job} />;
  const { puzzle, hasCandidates, scene } = job.output;
  // This very puzzle counts even if it is solved, as it is when Back leads here from its game.
  const begun =
    gamesOf(puzzle)[0]?.[1] ??
    games.records.find((game) => lessonOfPuzzle(game.puzzle) === lesson && !isSolvedGame(game));
  const game = begun ?? { ...gameOf({ puzzle }), automatic: hasCandidates };
  const start = (): void => {
    notePuzzle(lesson, game.puzzle);
    openGame(game, { back: COURSE });
  };
  const skip = (): void => {
    pass(lesson, "puzzle");
    const next = nextLesson(records.peek());
    go(next && next !== lesson ? `#/lesson/${next}` : COURSE);
  };
  return (
    <BoardScreen
      {...bar}
      board={<SceneBoard puzzle={game.puzzle} progress={gridText(digitsOn(game))} />}
      message={<PageText page={scene} />}
    >
      <div class="row slides">
        <Button look="tool" icon="last" onClick={skip}>
          {practice.skip}
        </Button>
        <Button look="primary" onClick={start}>
          {!begun ? course.play : isSolvedGame(begun) ? words().link.showOwn : course.playOn}
        </Button>
      </div>
    </BoardScreen>
  );
}
