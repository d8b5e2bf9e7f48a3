import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Missing } from "./controls/stand-ins.tsx";
import { Home } from "./home/screen.tsx";
import { onDemand } from "./on-demand.tsx";
import { Link } from "./open/link.tsx";
import { Play } from "./play/screen.tsx";
import { Redirect, route } from "./route.ts";
import { SavedGames } from "./saved/screen.tsx";
import { freshId } from "./storage/index.ts";

const TypeIn = onDemand(async () => (await import("./typing/screen.tsx")).TypeIn);

const SCREENS = new Map<string, ComponentType<{ subject: string }>>([
  ["", Home],
  // The address gets the draft's name before the first digit, so that a reload finds it again.
  ["new", () => <Redirect to={`#/type/${freshId()}`} />],
  ["type", TypeIn],
  ["correct", ({ subject }) => <TypeIn subject={subject} isComplete />],
  ["scan", onDemand(async () => (await import("./scan/screen.tsx")).ScanScreen)],
  ["open", onDemand(async () => (await import("./open/screen.tsx")).Open)],
  ["collection", onDemand(async () => (await import("./open/collection.tsx")).CollectionScreen)],
  ["days", onDemand(async () => (await import("./daily/screen.tsx")).Calendar)],
  ["games", SavedGames],
  ["statistics", onDemand(async () => (await import("./saved/statistics.tsx")).Statistics)],
  ["play", Play],
  ["solution", onDemand(async () => (await import("./solution/screen.tsx")).Solution)],
  ["guide", onDemand(async () => (await import("./guide/screen.tsx")).Guide)],
  ["practice", onDemand(async () => (await import("./practice/practice.tsx")).Practice)],
  ["course", onDemand(async () => (await import("./course/contents.tsx")).Contents)],
  ["lesson", onDemand(async () => (await import("./course/lesson.tsx")).LessonScreen)],
  ["repeat", onDemand(async () => (await import("./course/lesson.tsx")).Repeat)],
  ["look-back", onDemand(async () => (await import("./look-back/screen.tsx")).LookBackScreen)],
  ["about", onDemand(async () => (await import("./about/screen.tsx")).About)],
  ["classroom", onDemand(async () => (await import("./classroom/screen.tsx")).Classroom)],
  ["print", onDemand(async () => (await import("./printing/screen.tsx")).Print)],
]);

export function App(): JSX.Element {
  const here = route.value;
  const key = JSON.stringify(here);
  const Screen = ("screen" in here && SCREENS.get(here.screen)) || Missing;
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [key]);
  return "link" in here ? <Link key={key} link={here.link} /> : <Screen key={key} subject={here.subject} />;
}
