import type { JSX } from "preact";
import { words } from "../messages/index.ts";
import { settings } from "../storage/index.ts";
import { clockText } from "./clock.tsx";
import { startOver } from "./edits.ts";
import { isGiven, play as playMove } from "./game.ts";
import type { Table } from "./table.ts";

/** What there is to say while no hint is open. */
export function Remark({ table }: { table: Table }): JSX.Element {
  const { play } = words();
  if (table.isSolved.value) {
    const praise = settings.value.timer ? play.solvedIn(clockText(table.game.value.seconds)) : play.allRight;
    return (
      <p class="scene triumph">
        <strong>{play.solved}</strong> {praise}
      </p>
    );
  }
  if (table.cells.value.some(({ clash }) => clash)) return <p class="remark problem">{play.clash}</p>;
  return <p class="remark">{guidance(table)}</p>;
}

/** What the keys will do. Writing digits needs no words once the player is at it. */
function guidance(table: Table): string {
  const { play } = words();
  const [game, mode, chosen] = [table.game.value, table.mode.value, table.selection.cells.value];
  if (mode === "filter" && table.filter.value) return play.lit(table.filter.value);
  if (mode === "centre" && game.automatic) return play.about.automatic;
  if (mode === "digit" && hasStartedOver(table)) return play.startedOver;
  if (mode !== "digit" || chosen.length === 0) return play.about[mode];
  if (table.filter.value) return play.lit(table.filter.value);
  if (game.done > 0) return "";
  return chosen.length === 1 && isGiven(game, chosen[0]) ? play.printed : play.about.digit;
}

function hasStartedOver({ game: { value: game } }: Table): boolean {
  return game.moves[game.done - 1]?.length > 1 && playMove(game, startOver) === game;
}
