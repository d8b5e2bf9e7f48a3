import type { JSX } from "preact";
import { LESSONS, lessonsToRepeat, nextLesson, progressIn, SYLLABUS } from "../../coach/internal.ts";
import { Item, Items } from "../controls/items.tsx";
import { language, words } from "../messages/index.ts";
import { records } from "./progress.ts";

/** For the start page, once there is something to offer: the next lesson, and one that went wrong. */
export function CourseOffer(): JSX.Element | null {
  const { learning } = words();
  const lang = language.value;
  const next = records.value.some(({ touched }) => touched > 0) ? nextLesson(records.value) : undefined;
  const due = lessonsToRepeat(records.value).find((lesson) => lesson !== next);
  if (!next && !due) return null;
  return (
    <Items class="course-offer" title={learning.yourCourse} more={{ href: "#/course", label: learning.allLessons }}>
      {next && (
        <Item
          href={`#/lesson/${next}`}
          icon="steps"
          title={learning.lesson(LESSONS.indexOf(next) + 1, SYLLABUS[next][lang])}
          text={progressIn(next, records.value).passed > 0 ? learning.begun : learning.next}
        />
      )}
      {due && (
        <Item
          href={`#/repeat/${due}`}
          icon="restart"
          title={learning.repeat(SYLLABUS[due][lang])}
          text={learning.aboutRepeat}
        />
      )}
    </Items>
  );
}
