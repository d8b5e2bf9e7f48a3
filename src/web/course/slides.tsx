import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Scene } from "../../wording/index.ts";
import { Selection } from "../board/selection.ts";
import { Button } from "../controls/buttons.tsx";
import { BoardScreen } from "../controls/frames.tsx";
import { pageLength } from "../controls/page-length.ts";
import { useKeptState } from "../kept.ts";
import { words } from "../messages/index.ts";
import { PageText } from "../play/hint/page-text.tsx";
import { BackTool } from "../play/hint/scene.tsx";
import { Walk, type WalkPlace } from "../play/hint/walk.ts";
import { useAsking } from "../play/questions/asking.tsx";
import { SceneBoard } from "../play/scene-board.tsx";
import { TermsButton } from "../terms/button.tsx";
import "./course.css";

interface SlidesProps {
  title: string;
  /** As a function, it is given the number of the scene in hand. So is `extra`. */
  subtitle: string | ((scene: number) => string);
  back: string;
  puzzle: string;
  /** For the scenes that have none of their own. */
  progress?: string;
  scenes: readonly Scene[];
  firstScene?: number;
  onTurn?: (scene: number) => void;
  /** What the main button does on the last page. */
  onward: { label: string; go: () => void };
  /** Lets the reader ask about an empty cell of the board in hand. */
  mayAsk?: boolean;
  extra?: (scene: number) => ComponentChildren;
}

/** Scenes to read one after another, on a board that only shows. */
export function Slides({
  subtitle,
  puzzle,
  progress,
  scenes,
  firstScene = 0,
  onTurn,
  onward,
  extra,
  mayAsk,
  ...bar
}: SlidesProps): JSX.Element {
  const { hint } = words();
  const walk = useMemo(() => new Walk(pageLength, scenes, [firstScene, 0]), [puzzle]);
  const selection = useMemo(() => new Selection(), []);
  const [scene = scenes[0], [number] = [0]] = [walk.scene.value, walk.place.value];
  const turning = (turn: () => void) => (): void => {
    turn();
    onTurn?.(walk.place.value?.[0] ?? 0);
  };
  const [back, next] = [turning(walk.back), turning(walk.next)];
  const keys = { ArrowLeft: back, ArrowRight: next };
  const main = walk.following.value ? { label: hint.goOn, go: next } : onward;
  useKeptState<WalkPlace>(
    "page",
    () => walk.place.value,
    Array.isArray,
    (place) => walk.open(scenes, place),
  );
  const { offer, answer } = useAsking({ puzzle }, mayAsk ? scene : undefined, selection, bar.back);
  if (answer) return answer;
  return (
    <BoardScreen
      {...bar}
      subtitle={typeof subtitle === "string" ? subtitle : subtitle(number)}
      actions={<TermsButton picture={scene.picture} />}
      board={
        <SceneBoard
          {...scene}
          puzzle={puzzle}
          progress={scene.progress ?? progress}
          selection={selection}
          keys={keys}
        />
      }
      message={
        <>
          {offer}
          <PageText page={{ ...scene, notation: undefined }} onUnfold={walk.unfold} />
        </>
      }
    >
      {extra?.(number)}
      <div class="row slides">
        <BackTool walk={walk} onClick={back} />
        <Button look="primary" onClick={main.go}>
          {main.label}
        </Button>
      </div>
    </BoardScreen>
  );
}
