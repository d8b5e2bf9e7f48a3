import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { LinkButton } from "../controls/buttons.tsx";
import { Page } from "../controls/frames.tsx";
import { Waiting } from "../controls/stand-ins.tsx";
import { useJob } from "../engine/job.ts";
import { language, words } from "../messages/index.ts";
import { site } from "../site.ts";
import { BoardChoice, type Boards, openOrOffer } from "./choice.tsx";

/** Opens the puzzle in a link, or says what is wrong with the link. */
export function Link({ link: escaped }: { link: string }): JSX.Element {
  const { link: text, common, home } = words();
  const link = unescaped(escaped);
  const job = useJob("read", { data: link, lang: language.value });
  const found = job.output?.found[0];
  const boards = useSignal<Boards | undefined>(undefined);
  useLayoutEffect(() => {
    if (found && "state" in found) boards.value = openOrOffer(found, { replace: true });
  }, [found]);

  if (boards.value) {
    return (
      <Page title={text.known}>
        <BoardChoice {...boards.value} />
      </Page>
    );
  }
  if (!found || "state" in found) return <Waiting title={site.value.title} job={job} label={text.loading} />;
  const puzzleAlone = /^#p=[\d.]{81}(?=[^\d.])/.exec(link)?.[0];
  return (
    <Page title={text.title}>
      <p class="lead problem" role="alert">
        {found.message}
      </p>
      <p>{puzzleAlone ? text.puzzleIsWhole : text.advice}</p>
      <div class="actions">
        {puzzleAlone && (
          <LinkButton look="primary" href={puzzleAlone}>
            {text.openPuzzleAlone}
          </LinkButton>
        )}
        <LinkButton look={puzzleAlone ? undefined : "primary"} href="#/">
          {common.home}
        </LinkButton>
        <LinkButton href="#/open">{home.paste}</LinkButton>
      </div>
    </Page>
  );
}

/** Each mail or chat program on the way may have escaped the link once more. */
function unescaped(link: string): string {
  const plain = new URLSearchParams(`link=${link.replace(/[&+]/g, encodeURIComponent)}`).get("link") ?? link;
  return plain === link ? link : unescaped(plain);
}
