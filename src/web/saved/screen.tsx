import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Button, LinkButton } from "../controls/buttons.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Page } from "../controls/frames.tsx";
import { Item, Items } from "../controls/items.tsx";
import { Nothing } from "../controls/stand-ins.tsx";
import { keep } from "../kept.ts";
import { words } from "../messages/index.ts";
import { saveUnsaved, storage } from "../storage/index.ts";
import { BackupSection, SAFARI } from "./backup.tsx";
import { Card, nameOf } from "./card.tsx";
import { deletedOnes, type Saved, savedGames } from "./saved.ts";

/** The start screen shows this many, and a narrow one only the first. */
const RECENT = 3;

export function RecentGames(): JSX.Element | null {
  const { saved: text, backup } = words();
  const all = savedGames();
  const open = all.filter(({ isFinished }) => !isFinished).slice(0, RECENT);
  if (all.length === 0) {
    return SAFARI === "installed" ? (
      <ul class="items">
        <Item href="#/games" icon="save" title={backup.fromSafari} text={backup.aboutFromSafari} />
      </ul>
    ) : null;
  }
  const more = { href: "#/games", label: text.all(all.length) };
  return (
    <Items class="recent" title={open.length > 0 ? text.goOn : text.title} more={more}>
      {open.map((saved) => (
        <Card key={saved.href} {...saved} onClick={() => forgetWayBack(saved)} />
      ))}
    </Items>
  );
}

interface Deletion {
  games: Saved[];
  isForGood: boolean;
}

export function SavedGames(): JSX.Element {
  const { saved: text } = words();
  const [all, deleted] = [savedGames(), deletedOnes()];
  const finished = all.filter(({ isFinished }) => isFinished);
  const deletion = useSignal<Deletion | undefined>(undefined);
  // Whoever deletes to make room must get some.
  const askToDelete = (games: Saved[], isForGood = storage.troubles.value.includes("full")): void => {
    deletion.value = { games, isForGood };
  };
  const bin = (saved: Saved): JSX.Element => (
    <Button look="quiet" icon="bin" label={`${text.remove}: ${nameOf(saved)}`} onClick={() => askToDelete([saved])} />
  );
  return (
    <Page
      title={text.title}
      actions={
        all.length + deleted.length > 0 && (
          <LinkButton look="quiet" icon="chart" href="#/statistics">
            {text.statistics}
          </LinkButton>
        )
      }
    >
      {all.length === 0 && <Nothing text={text.none} href="#/" label={text.begin} />}
      <ul class="items removable">
        {all.map((saved) => (
          <Card key={saved.href} {...saved} onClick={() => forgetWayBack(saved)} beside={bin(saved)} />
        ))}
      </ul>
      {finished.length > 1 && (
        <div class="deleting">
          <Button icon="bin" onClick={() => askToDelete(finished)}>
            {text.removeFinished}
          </Button>
        </div>
      )}
      {deleted.length > 0 && <DeletedGames deleted={deleted} onEmpty={() => askToDelete(deleted, true)} />}
      <BackupSection />
      {deletion.value && <DeletionDialog {...deletion.value} onClose={() => (deletion.value = undefined)} />}
    </Page>
  );
}

function DeletedGames({ deleted, onEmpty }: { deleted: Saved[]; onEmpty: () => void }): JSX.Element {
  const { saved: text } = words();
  const bringBack = (saved: Saved): JSX.Element => (
    <Button icon="undo" label={`${text.bringBack}: ${nameOf(saved)}`} onClick={saved.move}>
      {text.bringBack}
    </Button>
  );
  return (
    <section class="column stack">
      <h2>{text.deleted}</h2>
      <ul class="items deleted">
        {deleted.map((saved) => (
          <Card key={saved.href} {...saved} href={undefined} beside={bringBack(saved)} />
        ))}
      </ul>
      <div class="deleting">
        <Button icon="bin" onClick={onEmpty}>
          {text.empty}
        </Button>
      </div>
    </section>
  );
}

function DeletionDialog({ games, isForGood, onClose }: Deletion & { onClose: () => void }): JSX.Element {
  const { saved: text, common } = words();
  const remove = (): void => {
    for (const saved of games) (isForGood ? saved.removeForGood : saved.move)();
    saveUnsaved();
    onClose();
  };
  return (
    <Dialog title={text.reallyRemove(games.length)} onClose={onClose}>
      <ul class="items">
        {games.map((saved) => (
          <Card key={saved.href} {...saved} href={undefined} />
        ))}
      </ul>
      <p>{isForGood ? text.forGood : text.notForGood(games.length)}</p>
      <div class="actions">
        <Button look="primary" onClick={remove}>
          {text.remove}
        </Button>
        <Button onClick={onClose}>{common.cancel}</Button>
      </div>
    </Dialog>
  );
}

/** A game that is opened from a list leads back to the start page, wherever it was opened from before. */
function forgetWayBack({ href }: Saved): void {
  keep("back", undefined, href);
}
