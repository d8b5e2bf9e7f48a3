import { useLayoutEffect, useRef } from "preact/hooks";

/** Listens for as long as the component shows, always with the function of its latest render. */
export function useListener<E extends Event>(target: EventTarget, type: string, listen: (event: E) => void): void {
  const latest = useRef(listen);
  latest.current = listen;
  useLayoutEffect(() => {
    const call = (event: Event): void => latest.current(event as E);
    target.addEventListener(type, call);
    return () => target.removeEventListener(type, call);
  }, [target, type]);
}
