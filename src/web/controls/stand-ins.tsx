/** What stands in for a screen that cannot show, or cannot show yet. */

import type { JSX } from "preact";
import type { WorkerJob } from "../engine/job.ts";
import { words } from "../messages/index.ts";
import { LinkButton } from "./buttons.tsx";
import { Dialog } from "./dialog.tsx";
import { Page } from "./frames.tsx";
import { Working, type WorkingProps } from "./working.tsx";

/** Says why there is nothing to see, and offers the way on. */
export function Nothing({ text, href, label }: { text: string; href: string; label: string }): JSX.Element {
  return (
    <>
      <p class="lead">{text}</p>
      <LinkButton look="primary" href={href}>
        {label}
      </LinkButton>
    </>
  );
}

/** For an address of the app that leads nowhere, such as that of a game on another device. */
export function Missing(): JSX.Element {
  const { missing, common } = words();
  return (
    <Page title={missing.title}>
      <Nothing text={missing.text} href="#/" label={common.home} />
    </Page>
  );
}

export function DeletedGame(): JSX.Element {
  const { saved } = words();
  return (
    <Page title={saved.deleted}>
      <Nothing text={`${saved.wasDeleted} ${saved.notForGood(1)}`} href="#/games" label={saved.title} />
    </Page>
  );
}

export function Waiting({ title, back, job, label }: WorkingProps & { title: string; back?: string }): JSX.Element {
  return (
    <Page title={title} back={back}>
      <Working job={job} label={label} bare />
    </Page>
  );
}

/** Open while a puzzle is being made. */
export function Making({ title, job }: { title: string; job: WorkerJob<"generate"> }): JSX.Element | null {
  return job.state.value.status === "idle" ? null : (
    <Dialog title={title} onClose={job.cancel}>
      <Working job={job} label={words().home.making} />
    </Dialog>
  );
}
