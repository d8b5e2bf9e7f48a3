import { registerSW } from "virtual:pwa-register";
import { signal } from "@preact/signals";

/** Set while a new version waits. Until it is called, the old one keeps all of its files. */
export const update = signal<(() => void) | undefined>(undefined);

export function installForOffline(): void {
  const switchOver = registerSW({
    onNeedRefresh() {
      update.value = switchOver;
    },
  });
}
