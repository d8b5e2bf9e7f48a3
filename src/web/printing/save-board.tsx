import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { PuzzleState } from "../../core/index.ts";
import { Button } from "../controls/buttons.tsx";
import { Alert } from "../controls/working.tsx";
import { download } from "../download.ts";
import { run } from "../engine/client.ts";
import { words } from "../messages/index.ts";
import { squarePngOf } from "./picture.ts";

/** Saves the bare board as a picture. */
export function SaveBoard({ state }: { state: PuzzleState }): JSX.Element {
  const { print: text, common } = words();
  const hasFailed = useSignal(false);
  const save = async (format: "svg" | "png"): Promise<void> => {
    hasFailed.value = false;
    try {
      const svg = await run("board", state);
      if (format === "svg") download("Sudoku.svg", "image/svg+xml", svg);
      else download("Sudoku.png", "image/png", await squarePngOf(svg));
    } catch (error) {
      console.error(error);
      hasFailed.value = true;
    }
  };
  return (
    <fieldset class="field">
      <legend>{text.asPicture}</legend>
      <div class="actions">
        <Button onClick={() => save("png")}>{text.saveAs("PNG")}</Button>
        <Button onClick={() => save("svg")}>{text.saveAs("SVG")}</Button>
      </div>
      {hasFailed.value && <Alert>{common.failed}</Alert>}
    </fieldset>
  );
}
