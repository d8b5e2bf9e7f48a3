/** Monotonic milliseconds. `performance.now` would do, but its first use loads a module that start-up cannot afford. */
export function now(): number {
  return process.uptime() * 1000;
}
