import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import {
  CLASSROOM_EXAMPLES,
  type ClassroomStep,
  DIAGRAM_NAMES,
  type DiagramName,
  diagramFile,
  diagramSvg,
  type Station,
} from "../../classroom/internal.ts";
import { DIGITS, isUnreadable } from "../../core/index.ts";
import { NO_PICTURE } from "../board/view.ts";
import { Button, FileButton, LinkButton } from "../controls/buttons.tsx";
import { Page } from "../controls/frames.tsx";
import { Missing } from "../controls/stand-ins.tsx";
import { Alert, Working } from "../controls/working.tsx";
import { download } from "../download.ts";
import { useJob } from "../engine/job.ts";
import { useKeptSignal } from "../kept.ts";
import { classroomWords } from "../messages/classroom.ts";
import { language, words } from "../messages/index.ts";
import { SceneBoard } from "../play/scene-board.tsx";
import { addressOfSvg } from "../printing/picture.ts";
import { cameFrom, go } from "../route.ts";
import { freshId } from "../storage/index.ts";
import "./classroom.css";

/** `#/classroom/<grid>`, or without a grid the example. */
export function Classroom({ subject }: { subject: string }): JSX.Element {
  const puzzle = subject.replaceAll("0", ".") || CLASSROOM_EXAMPLES.solved;
  return /^[1-9.]{81}$/.test(puzzle) ? <Solver puzzle={puzzle} /> : <Missing />;
}

function Solver({ puzzle }: { puzzle: string }): JSX.Element {
  const text = classroomWords();
  const job = useJob("classroom", { puzzle, lang: language.value });
  const steps = job.output;
  return (
    <Page title={text.title} back={cameFrom()} wide>
      <Working job={job} bare />
      {steps && (Array.isArray(steps) ? <Run puzzle={puzzle} steps={steps} /> : <p class="problem">{steps.message}</p>)}
      {steps && <OtherPuzzle />}
    </Page>
  );
}

function Run({ puzzle, steps }: { puzzle: string; steps: readonly ClassroomStep[] }): JSX.Element {
  const text = classroomWords();
  const { common } = words();
  const index = useKeptSignal<number>("step", 0, (kept) => Number.isInteger(kept) && kept in steps);
  const last = steps.length - 1;
  const show = (wanted: number): void => {
    index.value = Math.max(0, Math.min(wanted, last));
  };
  const keys = { ArrowLeft: () => show(index.value - 1), ArrowRight: () => show(index.value + 1) };

  const { station, progress, picture, exclusion, newest, text: said } = steps[index.value];
  const red =
    newest === undefined ? undefined : { ...NO_PICTURE, cells: [{ cell: newest, role: "eliminate" as const }] };
  const nextDigit = steps.findIndex((step, number) => number > index.value && step.station === "place");
  const place = text.step(index.value + 1, steps.length);
  return (
    <div class="column classroom">
      <div class="column run">
        <div class="board-area">
          <SceneBoard puzzle={puzzle} progress={progress} picture={picture ?? red} keys={keys} />
        </div>
        <div aria-live="polite" aria-atomic>
          <p class="array-name" aria-hidden="true">
            <code>ausschluss</code> <span>{place}</span>
          </p>
          <ol class="exclusion" aria-label={text.exclusion}>
            {DIGITS.map((col) => (
              <li key={col} class={exclusion?.[col - 1] === 0 ? "open" : undefined}>
                {exclusion?.[col - 1] ?? "–"}
              </li>
            ))}
          </ol>
          <p class="scene">{said}</p>
        </div>
        <DiagramPart station={station} />
        <div class="row">
          <Button icon="back" label={common.back} repeats disabled={index.value === 0} onClick={keys.ArrowLeft} />
          <input
            type="range"
            max={last}
            value={index.value}
            aria-label={text.slider}
            aria-valuetext={place}
            onInput={(event) => show(event.currentTarget.valueAsNumber)}
          />
          <Button
            icon="last"
            label={text.toDigit}
            repeats
            disabled={index.value === last}
            onClick={() => show(nextDigit < 0 ? last : nextDigit)}
          />
          <Button look="primary" repeats disabled={index.value === last} onClick={keys.ArrowRight}>
            {common.next}
          </Button>
        </div>
      </div>
      {DIAGRAM_NAMES.map((name) => (
        <Diagram key={name} name={name} station={station} />
      ))}
      <p class="lead">{text.about}</p>
    </div>
  );
}

/** In the diagram's units. Its type is still legible at the width of a phone. */
const CLOSE_UP = { width: 420, height: 150 };

/** A narrow screen has no room for the diagrams beside the step, so it shows the part that is being carried out. */
function DiagramPart({ station }: { station: Station }): JSX.Element {
  const name = station === "one" || station === "several" ? "pruefen" : "main";
  const svg = new DOMParser().parseFromString(
    diagramSvg(name, language.value, station),
    "image/svg+xml",
  ).documentElement;
  const numbers = (element: Element, ...names: string[]): number[] =>
    names.map((one) => Number(element.getAttribute(one)));
  const tints = [...svg.querySelectorAll(".current")].map((tint) => numbers(tint, "x", "y", "height"));
  const [[left, top], [, lastTop, lastHeight]] = [tints[0], tints[tints.length - 1]];
  const [width, height] = numbers(svg, "width", "height");
  const x = Math.max(0, Math.min(left - 12, width - CLOSE_UP.width));
  const y = Math.max(
    0,
    Math.min((top + lastTop + lastHeight - CLOSE_UP.height) / 2, top - 4, height - CLOSE_UP.height),
  );
  svg.setAttribute("viewBox", `${x} ${y} ${CLOSE_UP.width} ${CLOSE_UP.height}`);
  for (const [side, length] of Object.entries(CLOSE_UP)) svg.setAttribute(side, String(length));
  const source = addressOfSvg(new XMLSerializer().serializeToString(svg));
  return <img class="close-up-of-diagram" src={source} alt={classroomWords().closeUp(name)} {...CLOSE_UP} />;
}

function Diagram({ name, station }: { name: DiagramName; station: Station }): JSX.Element {
  const text = classroomWords();
  const lang = language.value;
  return (
    <figure class="column diagram">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls, also by keyboard. */}
      <section aria-label={text.diagrams[name]} tabIndex={0}>
        <img src={addressOfSvg(diagramSvg(name, lang, station))} alt={text.diagrams[name]} />
      </section>
      <Button icon="save" onClick={() => download(diagramFile(name, lang), "image/svg+xml", diagramSvg(name, lang))}>
        {text.save(name)}
      </Button>
    </figure>
  );
}

function OtherPuzzle(): JSX.Element {
  const text = classroomWords();
  const [making, reading] = [useJob("generate"), useJob("read")];
  const problem = useSignal("");
  const run = (puzzle: string): void => go(`#/classroom/${puzzle}`);
  const read = (data: File): unknown =>
    reading.start({ data, lang: language.value }, ({ found: [first] }) => {
      problem.value = !first ? text.noPuzzle : isUnreadable(first) ? first.message : "";
      if (first && !isUnreadable(first)) run(first.state.puzzle);
    });
  return (
    <section class="column stack">
      <h2>{text.otherPuzzle}</h2>
      <div class="actions">
        <Button onClick={() => making.start({ method: "classroom", seed: freshId() }, run)}>{text.solvable}</Button>
        <LinkButton href={`#/classroom/${CLASSROOM_EXAMPLES.stuck}`}>{text.stalling}</LinkButton>
        <FileButton onFile={read}>{text.open}</FileButton>
      </div>
      <Working job={making} />
      <Working job={reading} />
      {problem.value && <Alert>{problem.value}</Alert>}
    </section>
  );
}
