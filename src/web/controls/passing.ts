import { signal } from "@preact/signals";

/** A remark on a key, such as why it did nothing. It holds only for as long as the situation stays the same. */
export function passing<T>(situation: () => unknown): { value: T | undefined } {
  const last = signal<{ value?: T; saidIn?: unknown }>({});
  return {
    get value() {
      return last.value.saidIn === situation() ? last.value.value : undefined;
    },
    set value(value) {
      last.value = { value, saidIn: situation() };
    },
  };
}
