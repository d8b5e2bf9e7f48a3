import { computed, effect } from "@preact/signals";
import { render } from "preact";
import { techniquesLearnt } from "../coach/internal.ts";
import { App } from "./app.tsx";
import { Overdue } from "./controls/overdue.tsx";
import { pageLength } from "./controls/page-length.ts";
import { guardAgainstSecondTaps } from "./controls/second-tap.ts";
import { records } from "./course/progress.ts";
import { watchDays } from "./daily/days.ts";
import { afterWorkAhead } from "./engine/ahead.ts";
import { startWorkersWith } from "./engine/client.ts";
import { type Host, HostContext } from "./host.ts";
import { language } from "./messages/index.ts";
import { installForOffline } from "./offline.ts";
import { closeOnBack, route, watchRoute } from "./route.ts";
import { readSite } from "./site.ts";
import { settings, watchStorage } from "./storage/index.ts";
import "./styles/index.css";

effect(() => {
  const page = document.documentElement;
  page.lang = language.value;
  page.dataset.theme = settings.value.theme;
  page.classList.toggle("large-print", settings.value.largePrint);
});

const host: Host = {
  language,
  largePrint: computed(() => settings.value.largePrint),
  pageLength,
  closeOnBack,
  learnt: () => techniquesLearnt(records.peek()),
};

startWorkersWith(() => new Worker(new URL("./engine/worker.ts", import.meta.url), { type: "module" }));
guardAgainstSecondTaps();
watchRoute();
watchStorage();
watchDays();
readSite();
render(
  <HostContext.Provider value={host}>
    <App />
    <Overdue />
  </HostContext.Provider>,
  document.body,
);

// Installing fetches the whole app, which would hold up the board of a link, and then its first hint.
effect(function () {
  if ("link" in route.value) return;
  this.dispose();
  if (import.meta.env.PROD) setTimeout(() => afterWorkAhead().then(installForOffline));
});
