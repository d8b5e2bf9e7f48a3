import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { LEVELS, type Level } from "../../core/index.ts";
import { GENTLE } from "../../generate/index.ts";
import { describeTime, isExtrapolated, TYPICAL_MINUTES } from "../../rating/index.ts";
import { Button, LinkButton } from "../controls/buttons.tsx";
import { Heading } from "../controls/frames.tsx";
import { Item, Items } from "../controls/items.tsx";
import { Notices } from "../controls/notices.tsx";
import { Making } from "../controls/stand-ins.tsx";
import { CourseOffer } from "../course/offer.tsx";
import { Today } from "../daily/today.tsx";
import { useJob } from "../engine/job.ts";
import { pace } from "../look-back/pace.ts";
import { dateText, language, levelName, words } from "../messages/index.ts";
import { usePasteAndDrop } from "../open/paste.ts";
import { gameOf, openGame } from "../play/start.ts";
import { RecentGames } from "../saved/screen.tsx";
import { SettingsDialog } from "../settings/dialog.tsx";
import { site } from "../site.ts";
import { settings as chosen, freshId } from "../storage/index.ts";

export function Home(): JSX.Element {
  const { home, scan, settings, backup, learning } = words();
  const showsSettings = useSignal(false);
  const dateStyle = chosen.value.largePrint ? "medium" : "full";
  usePasteAndDrop();
  return (
    <>
      <Notices />
      <main class="column page wide home">
        <header class="masthead">
          <Heading title={site.value.title} />
          <p>{home.motto}</p>
          <div class="dateline">
            <span>{dateText(new Date(), { dateStyle }).replace(". ", ".\u00a0")}</span>
            <Button look="quiet" icon="sliders" onClick={() => (showsSettings.value = true)}>
              {settings.title}
            </Button>
          </div>
        </header>
        <ul class="items">
          <Item href="#/scan" icon="camera" title={scan.title} text={scan.teaser} />
        </ul>
        <RecentGames />
        <CourseOffer />
        <Today />
        <div class="column home-columns">
          <Items title={home.yourPuzzle}>
            <Item href="#/new" icon="pencil" title={home.typeIn} text={home.aboutTypeIn} />
            <Item href="#/open" icon="paste" title={home.paste} text={home.aboutPaste} />
          </Items>
          <NewPuzzle />
          <Items title={home.more}>
            <Item href="#/course" icon="steps" title={learning.course} text={learning.aboutCourse} />
            <Item href="#/guide" icon="book" title={home.guide} text={home.aboutGuide} />
            <Item href="#/print" icon="print" title={home.print} text={home.aboutPrint} />
          </Items>
        </div>
        <footer>
          <p>{home.promise}</p>
          <LinkButton look="quiet" icon="save" href="#/games">
            {backup.title}
          </LinkButton>
        </footer>
        {showsSettings.value && <SettingsDialog onClose={() => (showsSettings.value = false)} />}
      </main>
    </>
  );
}

type Order = typeof GENTLE | { level: Level };

function NewPuzzle(): JSX.Element {
  const { home, learning } = words();
  const job = useJob("generate");
  const make = (order: Order): unknown =>
    job.start({ ...order, seed: freshId() }, (puzzle) => openGame({ ...gameOf({ puzzle }), level: order.level }));
  const item = (order: Order, dots: number, name: string, about: string): JSX.Element => (
    <Item key={dots} class="level" onClick={() => make(order)}>
      <span class="pips" aria-hidden="true">
        {LEVELS.map((level, place) => (
          <i key={level} class={place < dots ? "filled" : undefined} />
        ))}
      </span>
      <strong>{name}</strong> <span class="minutes">{about}</span>
    </Item>
  );
  const timeOf = (level: Level): string =>
    describeTime(
      { minutes: TYPICAL_MINUTES[level] * (pace.value ?? 1), extrapolated: isExtrapolated(level) },
      { lang: language.value },
    );
  return (
    <section>
      <h2>{home.newPuzzle}</h2>
      <ul class="items">
        {item(GENTLE, 0, home.gentle, home.aboutGentle)}
        {LEVELS.map((level, rank) => item({ level }, rank + 1, levelName(level), timeOf(level)))}
      </ul>
      {pace.value && <p class="aside">{learning.ownPace}</p>}
      <Making title={home.newPuzzle} job={job} />
    </section>
  );
}
