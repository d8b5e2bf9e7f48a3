/** The worker. Each task's code is loaded when it is first asked for, so that a board need not wait for a PDF library. */

import { serve } from "./protocol.ts";

const TASKS = {
  read: async () => (await import("./tasks/read.ts")).readPuzzles,
  scan: async () => (await import("./tasks/scan.ts")).scanPhoto,
  // It answers at once, so that a photo that comes meanwhile goes to this worker too. A failure is for that photo to meet.
  rehearseScan: async () => () => void import("./tasks/scan.ts").then(({ rehearse }) => rehearse()).catch(() => {}),
  write: async () => (await import("./tasks/write.ts")).writePuzzle,
  check: async () => (await import("./tasks/check.ts")).checkGivens,
  estimate: async () => (await import("./tasks/make.ts")).estimatePuzzle,
  generate: async () => (await import("./tasks/make.ts")).makePuzzle,
  hint: async () => (await import("./tasks/hint.ts")).answerInGame,
  path: async () => (await import("./tasks/path.ts")).walkThrough,
  catalogue: async () => (await import("./tasks/exercise.ts")).listTechniques,
  exercise: async () => (await import("./tasks/exercise.ts")).setExercise,
  mark: async () => (await import("./tasks/exercise.ts")).markMove,
  example: async () => (await import("./tasks/exercise.ts")).workedExample,
  task: async () => (await import("./tasks/exercise.ts")).lessonExercise,
  lessonPuzzle: async () => (await import("./tasks/exercise.ts")).lessonPuzzle,
  lookBack: async () => (await import("./tasks/exercise.ts")).lookBack,
  shape: async () => (await import("./tasks/about.ts")).shapeOf,
  difficulty: async () => (await import("./tasks/about.ts")).difficultyOf,
  twin: async () => (await import("./tasks/about.ts")).twinOf,
  classroom: async () => (await import("./tasks/classroom.ts")).classroomSteps,
  booklet: async () => (await import("./tasks/booklet.ts")).makeBooklet,
  preview: async () => (await import("./tasks/preview.ts")).previewBooklet,
  board: async () => (await import("./tasks/board.ts")).drawAsItStands,
};

export type TaskName = keyof typeof TASKS;

type TaskFunction<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

export type TaskInput<Name extends TaskName> = Parameters<TaskFunction<Name>>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<TaskFunction<Name>>>;

serve(TASKS);
