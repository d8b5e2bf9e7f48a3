import { signal } from "@preact/signals";
import { useListener } from "../controls/listener.ts";
import { go } from "../route.ts";
import { isPicture, takePicture } from "../scan/photo.ts";

/** What was pasted or dropped, until the screen "open" takes it. */
export const arrived = signal<string | File | undefined>(undefined);

/** Lets a puzzle be pasted or dropped anywhere on a screen. */
export function usePasteAndDrop(take: (data: string | File) => void = openElsewhere): void {
  const listen = (event: ClipboardEvent | DragEvent): void => {
    const transfer = "clipboardData" in event ? event.clipboardData : event.dataTransfer;
    const [text, file] = [transfer?.getData("text/plain"), transfer?.files[0]];
    // Cells copied from a spreadsheet come with a picture of them, and a dropped file may come with its path.
    const data = (event.type === "drop" && file) || text || file;
    const isInField = event.target instanceof HTMLTextAreaElement || event.target instanceof HTMLInputElement;
    if (!data || (data === text && isInField) || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    if (isPicture(data)) takePicture(data);
    else take(data);
  };
  useListener(document, "paste", listen);
  useListener(document, "drop", listen);
  useListener(document, "dragover", (event) => event.preventDefault());
}

export function openElsewhere(data: string | File): void {
  arrived.value = data;
  if (location.hash !== "#/open") go("#/open");
}
