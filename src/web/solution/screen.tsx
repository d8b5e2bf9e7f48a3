import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Method, Path, SolutionScene } from "../../coach/internal.ts";
import { Selection } from "../board/selection.ts";
import { Button } from "../controls/buttons.tsx";
import { Tabs } from "../controls/fields.tsx";
import { BoardScreen, Page } from "../controls/frames.tsx";
import { pageLength } from "../controls/page-length.ts";
import { Missing } from "../controls/stand-ins.tsx";
import { Working } from "../controls/working.tsx";
import { useJob } from "../engine/job.ts";
import { keep, kept, useKeptSignal } from "../kept.ts";
import { language, words } from "../messages/index.ts";
import type { Game } from "../play/game.ts";
import { PageText } from "../play/hint/page-text.tsx";
import { Walk, type WalkPlace } from "../play/hint/walk.ts";
import { useLevel } from "../play/level.ts";
import { useAsking } from "../play/questions/asking.tsx";
import { puzzleOf } from "../play/reading.ts";
import { SceneBoard } from "../play/scene-board.tsx";
import { games } from "../storage/index.ts";
import { TermsButton } from "../terms/button.tsx";
import { methodFor } from "./method.ts";

const METHODS: readonly Method[] = ["short", "paper", "catalogue"];

export function Solution({ subject: id }: { subject: string }): JSX.Element {
  const game = games.get(id);
  return game ? <Rated id={id} game={game} /> : <Missing />;
}

/** The level decides which method comes first. */
function Rated({ id, game }: { id: string; game: Game }): JSX.Element {
  const { solution: text } = words();
  if (useLevel(id, game)) return <Steps id={id} game={game} />;
  return (
    <Page title={text.title} back={`#/play/${id}`}>
      <p role="status">{text.working}</p>
    </Page>
  );
}

/** Steps back and forth through a whole solution. The game itself is left as it is. */
function Steps({ id, game }: { id: string; game: Game }): JSX.Element {
  const { puzzle, level } = game;
  const { solution: text, common } = words();
  const method = useKeptSignal<Method>("method", methodFor(level), (chosen) => METHODS.includes(chosen));
  /** The board on which the paper method ended, if the path goes on from there. */
  const reached = useKeptSignal<string | undefined>("reached", undefined, (board) => typeof board === "string");
  const selection = useMemo(() => new Selection(), []);
  const job = useJob("path", {
    ...puzzleOf(game),
    progress: reached.value,
    method: method.value,
    lang: language.value,
  });
  const scenes = useMemo(() => (job.output ? scenesOf(job.output) : []), [job.output]);
  const walk = useMemo(() => new Walk(pageLength, scenes, kept<WalkPlace>("place", Array.isArray)), [scenes]);
  useLayoutEffect(() => walk.place.subscribe((place) => place && keep("place", place)), [walk]);
  const [scene, [index] = [0], last] = [walk.scene.value, walk.place.value, scenes.length - 1];
  const whole: SolutionScene | undefined = scenes[index];
  const show = (wanted: number): void => walk.open(scenes, [Math.max(0, Math.min(wanted, last)), 0]);
  const choose = (option: Method, progress?: string): void => {
    if (option === method.value) return;
    show(0);
    method.value = option;
    reached.value = progress;
  };

  const { offer, answer } = useAsking(puzzleOf(game), scene, selection, `#/play/${id}`);
  if (answer) return answer;

  const keys = {
    ArrowLeft: walk.back,
    ArrowRight: walk.next,
    ArrowUp: () => show(index - 1),
    ArrowDown: () => show(index + 1),
    PageUp: () => show(index - 1),
    PageDown: () => show(index + 1),
    Home: () => show(0),
    End: () => show(last),
  };
  const harder = scenes.findIndex(({ isHarder }, number) => isHarder && number > index);
  const stepCount = job.output?.stepCount ?? 0;
  const place = whole && index < last ? placeOf(whole, stepCount) : text.steps(stepCount);
  const isDeadEnd = method.value === "paper" && index === last && whole?.title === text.stuck;
  return (
    <BoardScreen
      title={text.title}
      subtitle={scene && place}
      back={`#/play/${id}`}
      actions={<TermsButton picture={scene?.picture} />}
      board={<SceneBoard {...scene} puzzle={puzzle} selection={selection} keys={keys} />}
      message={
        scene ? (
          <>
            {offer}
            <PageText key={index} page={scene} onUnfold={walk.unfold} />
            {isDeadEnd && <Button onClick={() => choose("short", whole.progress)}>{text.goFurther}</Button>}
          </>
        ) : (
          <Working job={job} label={text.working} bare />
        )
      }
    >
      {scene && <Outline scenes={scenes} index={index} onChoose={show} />}
      <Tabs
        label={text.method}
        options={METHODS}
        nameOf={(option) => text.methods[option]}
        value={method.value}
        onChange={(option) => choose(option)}
      />
      <div class="row steps">
        <Button icon="back" label={common.back} repeats disabled={walk.isAtStart.value} onClick={walk.back} />
        <input
          type="range"
          max={Math.max(last, 0)}
          value={index}
          aria-label={text.slider}
          aria-valuetext={place}
          onInput={(event) => show(event.currentTarget.valueAsNumber)}
        />
        <Button icon="last" label={text.skip} disabled={harder < 0} onClick={() => show(harder)} />
        <Button look="primary" repeats disabled={!walk.following.value} onClick={walk.next}>
          {common.next}
        </Button>
      </div>
    </BoardScreen>
  );
}

function scenesOf({ scenes, end }: Path): SolutionScene[] {
  const { solution, play } = words();
  return [
    ...scenes,
    end.sentences.length > 0
      ? { ...end, steps: [], title: solution.stuck }
      : { ...end, steps: [], title: play.solved, sentences: [[solution.done]] },
  ];
}

function placeOf({ steps }: SolutionScene, stepCount: number): string {
  const { solution } = words();
  if (steps.length === 0) return solution.overview;
  return steps.length === 1
    ? solution.step(steps[0] + 1, stepCount)
    : solution.stepsOf(steps[0] + 1, steps[0] + steps.length, stepCount);
}

interface OutlineProps {
  scenes: readonly SolutionScene[];
  index: number;
  onChoose: (index: number) => void;
}

/** One tab stop, since the keys of the screen move through it. */
function Outline({ scenes, index, onChoose }: OutlineProps): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    current?.scrollIntoView({ block: "nearest" });
    if (list.current?.contains(document.activeElement)) current?.focus();
  }, [index]);
  return (
    <ol ref={list} class="outline" aria-label={words().solution.list}>
      {scenes.map(({ title, isHarder, steps }, number) => (
        <li key={number}>
          <button
            type="button"
            class={isHarder ? "harder" : undefined}
            aria-current={number === index ? "step" : undefined}
            tabIndex={number === index ? 0 : -1}
            onClick={() => onChoose(number)}
          >
            {steps.length > 0
              ? `${steps[0] + 1}${steps.length > 1 ? `–${steps[0] + steps.length}` : ""}. ${title}`
              : title}
          </button>
        </li>
      ))}
    </ol>
  );
}
