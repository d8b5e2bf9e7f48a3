import { useState } from "preact/hooks";
import { localDateOf } from "../../core/index.ts";
import { useListener } from "./listener.ts";

/** The device's date. It is read again whenever the page comes back into view, if it `mayTurn` then. */
export function useToday(mayTurn = (): boolean => true): string {
  const [today, setToday] = useState(() => localDateOf(new Date()));
  useListener(document, "visibilitychange", () => mayTurn() && setToday(localDateOf(new Date())));
  return today;
}
