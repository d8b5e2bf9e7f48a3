import type { JSX } from "preact";
import type { Scene } from "../../../wording/index.ts";
import type { CellView } from "../../board/view.ts";
import { Button } from "../../controls/buttons.tsx";
import { useWords } from "../../host.ts";
import type { ScenePage } from "./pages.ts";
import { Prose } from "./prose.tsx";
import type { Walk } from "./walk.ts";

export function SceneText({ scene }: { scene: ScenePage }): JSX.Element {
  return (
    <p class="scene">
      <strong>{scene.part ? `${scene.title}\u00a0(${scene.part})` : scene.title}</strong>{" "}
      <Prose sentences={scene.sentences} />
    </p>
  );
}

export function BackTool({ walk, onClick = walk.back }: { walk: Walk; onClick?: () => void }): JSX.Element {
  return (
    <Button look="tool" icon="back" repeats disabled={walk.isAtStart.value} onClick={onClick}>
      {useWords().common.back}
    </Button>
  );
}

/** The buttons that stand beside the main one while scenes are walked. Neither ends the walk, so each keeps its place. */
export function WalkTools({ walk }: { walk: Walk }): JSX.Element {
  const { hint } = useWords();
  return (
    <>
      <BackTool walk={walk} />
      <Button look="tool" icon="last" disabled={!walk.isLong.value} onClick={walk.skip}>
        {hint.skip}
      </Button>
    </>
  );
}

/** The board under a scene: without the player's highlights, and with the step's digits and candidates if it has its own. */
export function underScene(cells: readonly CellView[], scene: Scene | undefined): readonly CellView[] {
  if (!scene) return cells;
  return cells.map((view, cell) => ({
    ...view,
    ...(scene.marks && { corner: 0, centre: 0, candidates: scene.marks[cell] }),
    ...(scene.progress && { digit: Number(scene.progress[cell]) || 0, clash: false }),
    colour: 0,
    noteColours: 0,
    twin: false,
    lit: undefined,
  }));
}
