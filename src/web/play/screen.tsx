import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Button, LinkButton } from "../controls/buttons.tsx";
import { Switch } from "../controls/fields.tsx";
import { BoardScreen } from "../controls/frames.tsx";
import { useKeys } from "../controls/keyboard.ts";
import { DeletedGame, Missing } from "../controls/stand-ins.tsx";
import { OnwardButton } from "../course/onward.tsx";
import { finish, lessonOfPuzzle } from "../course/progress.ts";
import { kept, useKeptSignal, useKeptState } from "../kept.ts";
import { levelName, words } from "../messages/index.ts";
import { changeSettings, deletedGames, games, settings } from "../storage/index.ts";
import { TermsButton } from "../terms/button.tsx";
import { useHintAhead, useLevelAhead, useSolutionAhead } from "./ahead.ts";
import { useAwakeScreen } from "./awake.ts";
import { BookmarkButton, returnToBookmark, setBookmark } from "./bookmark.tsx";
import { Clock, clockText, secondsOf } from "./clock.tsx";
import { DigitFirst } from "./digit-first.ts";
import type { Game } from "./game.ts";
import { GameEditor } from "./game-editor.ts";
import { AloudButton } from "./hint/aloud.tsx";
import type { KeptHint } from "./hint/coaching.ts";
import { useKeptTools } from "./kept-tools.ts";
import { hintByKey, playByKey } from "./keys.ts";
import { withChangesLogged, withHintLogged } from "./log.ts";
import { GameMenu, type MenuPage } from "./menu.tsx";
import { GameBoard, GameControls, GameMessage, HintButton, useCoaching } from "./parts.tsx";

export function Play({ subject: id }: { subject: string }): JSX.Element {
  const game = games.get(id);
  return game ? <OpenGame id={id} game={game} /> : deletedGames.get(id) ? <DeletedGame /> : <Missing />;
}

function OpenGame({ id, game }: { id: string; game: Game }): JSX.Element {
  const editor = useMemo(() => storedEditor(id, game), [id]);
  const coaching = useCoaching(editor);
  const menu = useSignal<MenuPage | undefined>(undefined);
  const { expert, timer, digitFirst: isDigitFirst } = settings.value;
  const { play, learning } = words();
  const scene = coaching.walk.scene.value;

  const hand = useMemo(() => new DigitFirst(editor), [editor]);
  const parts = { editor, coaching, expert, digitFirst: isDigitFirst ? hand : undefined };
  const paused = useKeptSignal<boolean>("paused", false, Boolean);
  const isSolved = editor.isSolved.value;
  const isPaused = paused.value && !isSolved;

  useAwakeScreen(!isSolved && !isPaused, game.done);
  // Whoever taps the cell that a hint names, or the board that comes back, does not mean the digit from before.
  useLayoutEffect(hand.putDown, [coaching.isOpen, isPaused, menu.value]);
  useHintAhead(coaching, !coaching.isOpen && !isSolved);
  useLevelAhead(id, game);
  useSolutionAhead(game, menu.value === "menu");
  useLayoutEffect(() => {
    if (coaching.isOpen) games.update(id, (stored) => withHintLogged(stored, secondsOf(stored)));
  }, [coaching.isOpen]);
  useLayoutEffect(() => {
    const lesson = lessonOfPuzzle(game.puzzle);
    if (lesson && isSolved) finish(lesson);
  }, [isSolved]);
  useKeptTools(editor);
  useLayoutEffect(() => editor.showTools(expert), [expert]);
  useKeptState<KeptHint>(
    "hint",
    () => coaching.kept,
    ({ place, done }) => (place.length === 2 || place.length === 3) && done <= game.moves.length,
    (hint) => coaching.reopen(hint),
  );
  useKeys((event) => {
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
    const letter = isPlain && !event.repeat ? event.key.toLowerCase() : undefined;
    if (letter === "p" && isPaused) paused.value = false;
    else if (isPaused) return false;
    else if (letter === "p" && !isSolved) pause();
    else if (letter === "b") (event.shiftKey ? returnToBookmark : setBookmark)(editor);
    else if (letter === "a" && expert) setAutomatic(!game.automatic);
    else if (event.key === "?") menu.value = "keys";
    else return hintByKey(event, coaching) || playByKey(event, editor, expert);
    return true;
  });
  const pause = (): void => {
    coaching.close();
    menu.value = undefined;
    paused.value = true;
  };
  const setAutomatic = (automatic: boolean): void => {
    editor.setAutomatic(automatic);
    changeSettings({ automatic });
  };

  return (
    <BoardScreen
      title={game.level ? levelName(game.level) : "Sudoku"}
      back={kept<string>("back", (address) => address.startsWith("#/"))}
      subtitle={<Clock id={id} running={!isSolved && !isPaused} />}
      actions={
        <>
          {scene && <AloudButton scene={scene} />}
          {!coaching.isOpen && !isSolved && (
            <Button icon="pause" look="quiet" label={play.pause} disabled={isPaused} onClick={pause} />
          )}
          {scene && <TermsButton picture={scene.picture} />}
          <Switch label={play.expert} on={expert} onChange={(on) => changeSettings({ expert: on })} />
          <Button icon="menu" look="quiet" label={play.menu} onClick={() => (menu.value = "menu")} />
          <GameMenu id={id} editor={editor} page={menu} onPause={pause} onAutomatic={setAutomatic} />
        </>
      }
      board={isPaused ? <Pause onEnd={() => (paused.value = false)} /> : <GameBoard {...parts} />}
      onClose={coaching.isOpen ? coaching.close : undefined}
      message={
        <>
          {!coaching.isOpen && !isSolved && !isPaused && <BookmarkButton editor={editor} />}
          {!isPaused && <GameMessage {...parts} time={timer ? clockText(game.seconds) : undefined} />}
          {isSolved && (
            <div class="row">
              <LinkButton href={`#/look-back/${id}`}>{learning.lookBack}</LinkButton>
              <OnwardButton puzzle={game.puzzle} />
            </div>
          )}
        </>
      }
    >
      <GameControls {...parts} onAutomatic={setAutomatic}>
        <HintButton coaching={coaching} disabled={isSolved && !scene} />
      </GameControls>
    </BoardScreen>
  );
}

/** In the board's place, so that nobody thinks on while the clock stands. */
function Pause({ onEnd }: { onEnd: () => void }): JSX.Element {
  const { play } = words();
  return (
    <div class="pause">
      <p class="lead" role="status">
        {play.paused}
      </p>
      <Button look="primary" onClick={onEnd}>
        {play.resume}
      </Button>
    </div>
  );
}

/** `last` bridges the moment between another tab's removing the game and this screen's leaving it. */
function storedEditor(id: string, last: Game): GameEditor {
  return new GameEditor({
    read: () => games.get(id) ?? last,
    update: (change) =>
      games.update(id, (game) => {
        const changed = change(game);
        return { ...withChangesLogged(game, changed, secondsOf(changed)), touched: Date.now() };
      }),
  });
}
