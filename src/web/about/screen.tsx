import type { ComponentChildren, JSX } from "preact";
import { capitalize, countFilled, toGrid } from "../../core/index.ts";
import { describeTime } from "../../rating/index.ts";
import { Drawing } from "../board/drawing.tsx";
import { Button, LinkButton } from "../controls/buttons.tsx";
import { Page } from "../controls/frames.tsx";
import { Item } from "../controls/items.tsx";
import { Missing } from "../controls/stand-ins.tsx";
import { Working } from "../controls/working.tsx";
import { useJob } from "../engine/job.ts";
import type { Difficulty, Shape } from "../engine/tasks/about.ts";
import { pace } from "../look-back/pace.ts";
import { aboutWords } from "../messages/about.ts";
import { language, levelName, words } from "../messages/index.ts";
import { gameOf, openGame } from "../play/start.ts";
import { viewOfGrids } from "../play/view.ts";
import { freshId, games } from "../storage/index.ts";
import "./about.css";

export function About({ subject: id }: { subject: string }): JSX.Element {
  const game = games.get(id);
  return game ? <Facts id={id} puzzle={game.puzzle} /> : <Missing />;
}

function Facts({ id, puzzle }: { id: string; puzzle: string }): JSX.Element {
  const text = aboutWords();
  // Apart, since rating can take a while.
  const [shape, difficulty] = [useJob("shape", puzzle), useJob("difficulty", { puzzle, lang: language.value })];
  const twin = useJob("twin");
  const playTwin = (): unknown => twin.start({ puzzle, seed: freshId() }, (made) => openGame(gameOf({ puzzle: made })));
  return (
    <Page title={words().learning.about} back={`#/play/${id}`}>
      <Working job={difficulty} label={text.rating} bare />
      {difficulty.output === null && <p class="lead">{text.improper}</p>}
      {difficulty.output && <DifficultySections {...difficulty.output} />}
      {shape.output && (
        <>
          <ShapeSection puzzle={puzzle} {...shape.output} />
          <section class="column stack">
            <h2>{text.twin}</h2>
            <p>{text.aboutTwin}</p>
            <Button look="primary" onClick={playTwin}>
              {text.playTwin}
            </Button>
            <Working job={twin} bare />
          </section>
        </>
      )}
      <LinkButton href={`#/classroom/${puzzle}`}>{text.classroom}</LinkButton>
    </Page>
  );
}

function Fact({ name, value, children }: { name: string; value?: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        {value && <strong>{value}</strong>} {children}
      </dd>
    </div>
  );
}

function DifficultySections({ rating, techniques, isCutShort }: Difficulty): JSX.Element {
  const text = aboutWords();
  const { menu, learning } = words();
  const { level, minutes, se, sl, atLeast } = rating;
  const time = (factor: number): string =>
    describeTime({ ...rating, minutes: minutes * factor }, { lang: language.value });
  const er = se.er.toFixed(1);
  return (
    <>
      <section>
        <h2>{text.difficulty}</h2>
        <dl class="facts">
          <Fact name={text.level} value={levelName(level)}>
            {menu.expected(time(1))} {pace.value && learning.atOwnPace(time(pace.value))}
          </Fact>
          <Fact name="ER" value={atLeast ? text.atLeast(er) : er}>
            {text.er}
          </Fact>
          <Fact
            name="SL"
            value={`${sl.givens} − ${sl.emptyHouses} − ${sl.missingDigits} = ${sl.value} (${text.slClasses[sl.class]})`}
          >
            {text.sl(sl)}
          </Fact>
        </dl>
      </section>
      <section>
        <h2>{text.techniques}</h2>
        <ul class="items">
          {techniques.map(({ technique, name, steps }) => (
            <Item key={technique} href={`#/guide/${technique}`}>
              <span class="item-text">{name}</span> <span class="minutes">{text.steps(steps)}</span>
            </Item>
          ))}
        </ul>
        <p class="aside">
          {text.aboutTechniques} {isCutShort && text.cutShort}
        </p>
      </section>
    </>
  );
}

function ShapeSection({ puzzle, symmetries, minimal, normalForm }: Shape & { puzzle: string }): JSX.Element {
  const text = aboutWords();
  const shown = symmetries.includes("full") ? (["full"] as const) : symmetries;
  return (
    <section>
      <h2>{text.shape}</h2>
      <dl class="facts">
        <Fact name={text.givens} value={String(countFilled(toGrid(puzzle)))}>
          {minimal ? text.minimal : text.notMinimal}
        </Fact>
        <Fact
          name={text.symmetry}
          value={capitalize(shown.map((name) => text.symmetries[name]).join("; ")) || text.noSymmetry}
        />
        <Fact name={text.normalForm}>
          {text.aboutNormalForm}
          <div class="normal-form">
            <Drawing cells={viewOfGrids(normalForm)} />
          </div>
          <code>{normalForm}</code>
        </Fact>
      </dl>
    </section>
  );
}
