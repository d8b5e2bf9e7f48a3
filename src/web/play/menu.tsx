import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { Button, LinkButton } from "../controls/buttons.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Switch } from "../controls/fields.tsx";
import { expectedTime, pace } from "../look-back/pace.ts";
import { words } from "../messages/index.ts";
import { go } from "../route.ts";
import { SettingsDialog } from "../settings/dialog.tsx";
import { ShareDialog } from "../share/dialog.tsx";
import { removeBookmark, setBookmark } from "./bookmark.tsx";
import { forgetUnsavedTime } from "./clock.tsx";
import { startOver } from "./game.ts";
import type { GameEditor } from "./game-editor.ts";
import { KeysDialog } from "./keys-dialog.tsx";

export type MenuPage = "menu" | "share" | "settings" | "keys";

interface GameMenuProps {
  id: string;
  editor: GameEditor;
  /** Which dialog is open, if any. */
  page: Signal<MenuPage | undefined>;
  onAutomatic: (on: boolean) => void;
  onPause: () => void;
}

export function GameMenu({ id, editor, page, onAutomatic, onPause }: GameMenuProps): JSX.Element | null {
  const { menu, play, settings, keys, share, learning } = words();
  const game = editor.game.value;
  const show = (next?: MenuPage) => (): void => {
    page.value = next;
  };
  const restart = (): void => {
    forgetUnsavedTime();
    editor.change(startOver);
    page.value = undefined;
  };
  const mark = (change: typeof setBookmark) => (): void => {
    change(editor);
    page.value = undefined;
  };
  if (page.value === "share") return <ShareDialog game={game} onClose={show()} />;
  if (page.value === "settings") return <SettingsDialog onClose={show()} />;
  if (page.value === "keys") return <KeysDialog onClose={show()} />;
  if (page.value === undefined) return null;
  const time = expectedTime(game, pace.value);
  return (
    <Dialog title={menu.title} onClose={show()}>
      {time && <p class="aside">{(pace.value ? learning.atOwnPace : menu.expected)(time)}</p>}
      <div class="actions">
        {!editor.isSolved.value && (
          <Button icon="pause" onClick={onPause}>
            {play.pause}
          </Button>
        )}
        {!editor.isSolved.value && game.bookmark !== game.done && (
          <Button icon="bookmark" onClick={mark(setBookmark)}>
            {play.bookmark.set}
          </Button>
        )}
        {game.bookmark !== undefined && (
          <Button icon="bookmark" onClick={mark(removeBookmark)}>
            {play.bookmark.remove}
          </Button>
        )}
      </div>
      <div class="list">
        <LinkButton look="quiet" icon="steps" href={`#/solution/${id}`}>
          {menu.solution}
        </LinkButton>
        <Button look="quiet" icon="share" onClick={show("share")}>
          {share.title}
        </Button>
        <LinkButton look="quiet" icon="print" href={`#/print/${id}`}>
          {menu.print}
        </LinkButton>
        <Button look="quiet" icon="pencil" onClick={() => go(`#/correct/${id}`)}>
          {menu.correct}
        </Button>
        <Button look="quiet" icon="restart" onClick={restart}>
          {menu.restart}
        </Button>
        <Button look="quiet" icon="keyboard" onClick={show("keys")}>
          {keys.title}
        </Button>
        <Button look="quiet" icon="sliders" onClick={show("settings")}>
          {settings.title}
        </Button>
        <LinkButton look="quiet" icon="info" href={`#/about/${id}`}>
          {learning.about}
        </LinkButton>
        <Switch label={play.automatic} on={game.automatic} onChange={onAutomatic} />
      </div>
    </Dialog>
  );
}
