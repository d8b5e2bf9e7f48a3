/** Apart from the other shared options, since the names that we display come with the lessons. */

import { displayedNames } from "../../techniques/names/displayed.ts";
import { requireTechniqueName } from "../../techniques/names/lookup.ts";
import { flag, listOf, option } from "./command.ts";

export const techniqueName = (text: string) => requireTechniqueName(text.trim(), displayedNames);

export const techniqueList = listOf(techniqueName);

export const NO_UNIQUENESS = flag("--no-uniqueness", {
  en: "do without steps that assume exactly one solution",
  de: "auf Schritte verzichten, die genau eine Lösung voraussetzen",
});

export const TECHNIQUE_CHOICE = [
  option("--technique <a,b>", techniqueList, {
    en: "allow only these techniques or families",
    de: "nur diese Techniken oder Familien zulassen",
  }),
  NO_UNIQUENESS,
];
