import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { LinkButton } from "../controls/buttons.tsx";
import { Page } from "../controls/frames.tsx";
import { Working } from "../controls/working.tsx";
import { useJob } from "../engine/job.ts";
import { gameOf, openDraft, openGame } from "../game/start.ts";
import { language, words } from "../messages/index.ts";

/** Opens the puzzle in a link, or says what is wrong with the link. */
export function Link({ link }: { link: string }): JSX.Element {
  const { link: text, common, home } = words();
  const job = useJob("read", { data: link, lang: language.value });
  const found = job.output?.found[0];
  useEffect(() => {
    if (!found || "message" in found) return;
    if (found.isProper) openGame(gameOf(found.state), { replace: true });
    else openDraft(found.state, { replace: true });
  }, [found]);

  if (!found || !("message" in found)) {
    return (
      <Page title="Kandidat">
        <Working job={job} label={text.opening} bare />
      </Page>
    );
  }
  return (
    <Page title={text.title}>
      <p class="lead problem" role="alert">
        {found.message}
      </p>
      <p>{text.advice}</p>
      <div class="actions">
        <LinkButton look="primary" href="#/">
          {common.home}
        </LinkButton>
        <LinkButton href="#/open">{home.paste}</LinkButton>
      </div>
    </Page>
  );
}
