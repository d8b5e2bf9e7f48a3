import type { JSX } from "preact";
import {
  bitOfPart,
  CHAPTERS,
  isFinished,
  LESSONS,
  type LessonName,
  lessonsToRepeat,
  nextLesson,
  PARTS,
  progressIn,
  SYLLABUS,
} from "../../coach/internal.ts";
import { LinkButton } from "../controls/buttons.tsx";
import { Page } from "../controls/frames.tsx";
import { Item, Items } from "../controls/items.tsx";
import { courseWords } from "../messages/course.ts";
import { language, words } from "../messages/index.ts";
import { TermsButton } from "../terms/button.tsx";
import { records } from "./progress.ts";
import "./course.css";

export function Contents(): JSX.Element {
  const { course } = courseWords();
  const { home } = words();
  const lang = language.value;
  const next = nextLesson(records.value);
  const isBegun = records.value.some(({ touched }) => touched > 0);
  return (
    <Page title={course.title} actions={<TermsButton />} wide>
      <p class="lead">{next ? course.about : course.allDone}</p>
      {next && (
        <LinkButton look="primary" href={`#/lesson/${next}`}>
          {(isBegun ? course.goOn : course.begin)(SYLLABUS[next][lang])}
        </LinkButton>
      )}
      <div class="chapters">
        {Object.entries(CHAPTERS).map(([chapter, title]) => (
          <Items key={chapter} title={title[lang]}>
            {LESSONS.filter((lesson) => SYLLABUS[lesson].chapter === chapter).map((lesson) => (
              <LessonItem key={lesson} lesson={lesson} />
            ))}
          </Items>
        ))}
        <Items title={course.more}>
          <Item href="#/guide" icon="book" title={home.guide} text={home.aboutGuide} />
          <Item href="#/classroom" icon="keyboard" title={course.classroom} text={course.aboutClassroom} />
        </Items>
      </div>
    </Page>
  );
}

function LessonItem({ lesson }: { lesson: LessonName }): JSX.Element {
  const { course } = courseWords();
  const progress = progressIn(lesson, records.value);
  const isDone = isFinished(progress);
  const partsDone = PARTS.filter((part) => progress.done & bitOfPart(part)).length;
  const isSkipped = progress.passed === PARTS.length && partsDone <= 1;
  const status = isDone
    ? course.finished
    : isSkipped
      ? course.skipped
      : partsDone > 0 && course.partsDone(partsDone, PARTS.length);
  const name = SYLLABUS[lesson][language.value];
  const repeat = lessonsToRepeat(records.value).includes(lesson) && (
    <LinkButton href={`#/repeat/${lesson}`} icon="restart" label={words().learning.repeat(name)} />
  );
  return (
    <Item href={`#/lesson/${lesson}`} beside={repeat}>
      <span class={isDone ? "lesson-number done" : "lesson-number"}>{LESSONS.indexOf(lesson) + 1}</span>{" "}
      <span class="item-text">
        {name} {status && <span>{status}</span>}
      </span>
    </Item>
  );
}
