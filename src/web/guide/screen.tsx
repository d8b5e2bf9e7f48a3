import type { JSX } from "preact";
import { isLesson } from "../../coach/internal.ts";
import { type Family, TECHNIQUES, type Technique } from "../../core/index.ts";
import { FAMILY_NAMES } from "../../techniques/index.ts";
import { LinkButton } from "../controls/buttons.tsx";
import { Page } from "../controls/frames.tsx";
import { Item, Items } from "../controls/items.tsx";
import { Missing } from "../controls/stand-ins.tsx";
import { Working } from "../controls/working.tsx";
import { useJob } from "../engine/job.ts";
import { language, words } from "../messages/index.ts";
import { Legend } from "../play/hint/legend.tsx";
import { PageText } from "../play/hint/page-text.tsx";
import { SceneBoard } from "../play/scene-board.tsx";
import { TermsButton } from "../terms/button.tsx";

export function Guide({ subject }: { subject: string }): JSX.Element {
  if (subject === "") return <Families />;
  const technique = TECHNIQUES.find((one) => one === subject);
  return technique ? <Chapter technique={technique} /> : <Missing />;
}

function Families(): JSX.Element {
  const { guide, home } = words();
  const job = useJob("catalogue", language.value);
  const catalogue = job.output ?? [];
  const families = [...new Set<Family>(catalogue.map(({ family }) => family))];
  return (
    <Page title={home.guide} actions={<TermsButton />} wide>
      <p class="lead">{guide.rules}</p>
      <Working job={job} bare />
      <div class="chapters">
        {families.map((family) => (
          <Items key={family} title={FAMILY_NAMES[family][language.value]}>
            {catalogue
              .filter((entry) => entry.family === family)
              .map(({ technique, name }) => (
                <Item key={technique} href={`#/guide/${technique}`}>
                  <span class="item-text">{name}</span>
                </Item>
              ))}
          </Items>
        ))}
      </div>
    </Page>
  );
}

function Chapter({ technique }: { technique: Technique }): JSX.Element {
  const { guide, home } = words();
  const job = useJob("exercise", { technique, lang: language.value });
  const exercise = job.output;
  const example = exercise?.hints.at(-1);
  const following = TECHNIQUES[TECHNIQUES.indexOf(technique) + 1];
  return (
    <Page title={exercise?.name ?? home.guide} back="#/guide" actions={<TermsButton picture={example?.picture} />} wide>
      <Working job={job} bare />
      {exercise && example && (
        <div class="column chapter">
          <p class="lead">{exercise.summary}</p>
          <div class="board-area">
            <SceneBoard {...example} puzzle={exercise.goal.state.puzzle} />
          </div>
          <div>
            {exercise.otherNames.length > 0 && <p>{guide.otherNames(exercise.otherNames.join(", "))}</p>}
            <PageText page={{ ...example, title: guide.example }} />
            <Legend picture={example.picture} />
            <div class="actions">
              <LinkButton look="primary" href={`#/practice/${technique}`}>
                {guide.practise}
              </LinkButton>
              {isLesson(technique) && (
                <LinkButton href={`#/lesson/${technique}`}>{words().learning.toLesson}</LinkButton>
              )}
              {following && <LinkButton href={`#/guide/${following}`}>{guide.next}</LinkButton>}
            </div>
          </div>
        </div>
      )}
    </Page>
  );
}
