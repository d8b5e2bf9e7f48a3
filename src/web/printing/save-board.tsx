import type { JSX } from "preact";
import type { PuzzleState } from "../../core/index.ts";
import { Button } from "../controls/buttons.tsx";
import { Working } from "../controls/working.tsx";
import { download } from "../download.ts";
import { useJob } from "../engine/job.ts";
import { words } from "../messages/index.ts";
import { squarePngOf } from "./picture.ts";

/** Saves the bare board as a picture. */
export function SaveBoard({ state }: { state: PuzzleState }): JSX.Element {
  const { print: text } = words();
  const job = useJob("board");
  const save = (format: "svg" | "png"): unknown =>
    job.start(state, async (svg) => {
      if (format === "svg") download("Sudoku.svg", "image/svg+xml", svg);
      else download("Sudoku.png", "image/png", await squarePngOf(svg));
    });
  return (
    <fieldset class="field">
      <legend>{text.asPicture}</legend>
      <div class="actions">
        <Button onClick={() => save("png")}>{text.saveAs("PNG")}</Button>
        <Button onClick={() => save("svg")}>{text.saveAs("SVG")}</Button>
      </div>
      {job.state.value.status === "failed" && <Working job={job} />}
    </fieldset>
  );
}
