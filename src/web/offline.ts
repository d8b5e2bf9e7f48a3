import { signal } from "@preact/signals";

/** Set while a new version waits. Until it is called, the old one keeps all of its files. */
export const update = signal<(() => void) | undefined>(undefined);

export async function installForOffline(): Promise<void> {
  try {
    const { serviceWorker } = navigator;
    reloadOnTakeover(serviceWorker);
    const registration = await serviceWorker.register("./sw.js");
    const offer = (): void => {
      const { waiting, active } = registration;
      update.value = waiting && active ? () => waiting.postMessage({ type: "SKIP_WAITING" }) : undefined;
    };
    const watch = (): void => registration.installing?.addEventListener("statechange", offer);
    registration.addEventListener("updatefound", watch);
    watch();
    offer();
  } catch {
    // There is no service worker on plain HTTP or with blocked storage. The app then simply needs its host.
  }
}

/** Once one tab has taken the update, the old version's files are gone for every tab. */
function reloadOnTakeover(serviceWorker: ServiceWorkerContainer): void {
  let hadVersion = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    if (hadVersion || update.peek()) location.reload();
    hadVersion = true;
  });
}
