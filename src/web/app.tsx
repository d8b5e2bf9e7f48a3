import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Notices } from "./notices.tsx";
import { route } from "./route.ts";
import { Guide } from "./screens/guide.tsx";
import { Home } from "./screens/home.tsx";
import { Link } from "./screens/link.tsx";
import { Missing } from "./screens/missing.tsx";
import { Open } from "./screens/open.tsx";
import { Play } from "./screens/play.tsx";
import { Practice } from "./screens/practice.tsx";
import { Print } from "./screens/print.tsx";
import { SavedGames } from "./screens/saved.tsx";
import { Solution } from "./screens/solution.tsx";
import { NewDraft, TypeIn } from "./screens/type-in.tsx";

const SCREENS = new Map<string, ComponentType<{ subject: string }>>([
  ["", Home],
  ["new", NewDraft],
  ["type", TypeIn],
  ["correct", ({ subject }) => <TypeIn subject={subject} isComplete />],
  ["open", Open],
  ["games", SavedGames],
  ["play", Play],
  ["solution", Solution],
  ["guide", Guide],
  ["practice", Practice],
  ["print", Print],
]);

export function App(): JSX.Element {
  const here = route.value;
  const key = JSON.stringify(here);
  const Screen = ("screen" in here && SCREENS.get(here.screen)) || Missing;
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [key]);
  return (
    <>
      <Notices />
      {"link" in here ? <Link key={key} link={here.link} /> : <Screen key={key} subject={here.subject} />}
    </>
  );
}
