import { setImmediate } from "node:timers/promises";

export type Items<T> = Iterable<T> | AsyncIterable<T>;

const MOST_GATHERED = 1024;

/** The items in arrays of as many as are at hand, so that a slow source never holds back what it has given. */
export async function* gather<T>(items: Items<T>): AsyncGenerator<T[]> {
  const source = (async function* (): AsyncGenerator<T> {
    yield* items;
  })();
  try {
    let pending = source.next();
    for (let first = await pending; !first.done; first = await pending) {
      const gathered = [first.value];
      const pause = setImmediate();
      while (true) {
        pending = source.next();
        // A failure is thrown when `pending` is awaited above, after the items before it.
        const next = await Promise.race([pending.catch(() => {}), pause]);
        if (!next || next.done || gathered.length === MOST_GATHERED) break;
        gathered.push(next.value);
      }
      yield gathered;
    }
  } finally {
    source.return(undefined).catch(() => {});
  }
}
