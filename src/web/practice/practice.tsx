import type { JSX } from "preact";
import { type Exercise, isLesson, type PlayerMove } from "../../coach/internal.ts";
import { TECHNIQUES, type Technique } from "../../core/index.ts";
import { Button } from "../controls/buttons.tsx";
import { Missing, Waiting } from "../controls/stand-ins.tsx";
import { noteOutcome } from "../course/progress.ts";
import { useJob } from "../engine/job.ts";
import { courseWords } from "../messages/course.ts";
import { language } from "../messages/index.ts";
import { conclude } from "../play/edits.ts";
import { play } from "../play/game.ts";
import { gameOf, openGame } from "../play/start.ts";
import { go, Redirect } from "../route.ts";
import { freshId } from "../storage/index.ts";
import { AttemptScreen } from "./attempt-screen.tsx";

/** `#/practice/<technique>.<seed>`. With the seed in the address, a reload and Back find the same position. */
export function Practice({ subject }: { subject: string }): JSX.Element {
  const [name, seed] = subject.split(".");
  const technique = TECHNIQUES.find((one) => one === name);
  if (!technique) return <Missing />;
  return seed ? <Exercising technique={technique} seed={seed} /> : <Redirect to={freshAddress(technique)} />;
}

function freshAddress(technique: Technique): string {
  return `#/practice/${technique}.${freshId()}`;
}

function Exercising({ technique, seed }: { technique: Technique; seed: string }): JSX.Element {
  const { practice } = courseWords();
  const job = useJob("exercise", { technique, seed, lang: language.value });
  const [exercise, back] = [job.output, `#/guide/${technique}`];
  if (!exercise) return <Waiting title={practice.title} back={back} job={job} />;
  return (
    <AttemptScreen
      exercise={exercise}
      subtitle={practice.title}
      back={back}
      next={() => ({ label: practice.another, go: () => go(freshAddress(technique)) })}
      onOutcome={(outcome) => isLesson(technique) && noteOutcome(technique, outcome)}
      afterwards={(move) => (
        <Button look="tool" icon="digit" onClick={() => playOn(exercise, move)}>
          {practice.playOn}
        </Button>
      )}
    />
  );
}

function playOn({ goal: { state } }: Exercise, { action, candidate }: PlayerMove): void {
  const made =
    action === "write" ? { placements: [candidate], eliminations: [] } : { placements: [], eliminations: [candidate] };
  openGame(
    play(
      { ...gameOf({ ...state, marksAre: "candidates" }), automatic: state.candidates !== undefined },
      conclude(made),
    ),
  );
}
