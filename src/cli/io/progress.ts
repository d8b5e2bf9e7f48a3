import { isatty } from "node:tty";
import type { Language } from "../../core/language.ts";
import { formatNumber } from "../../core/numbers.ts";

const QUIET_MILLISECONDS = 700;
const MILLISECONDS_BETWEEN_UPDATES = 150;

/** One line on a terminal's standard error that is rewritten in place. A short run never shows it. */
export class Progress {
  readonly enabled = isatty(2) && process.env.TERM !== "dumb";
  private readonly start = performance.now();
  private nextUpdate = this.start + QUIET_MILLISECONDS;
  private shown = "";

  get seconds(): number {
    return (performance.now() - this.start) / 1000;
  }

  show(text: string): void {
    if (performance.now() >= this.nextUpdate) this.showAtOnce(text);
  }

  /** Before work that cannot report while it runs. */
  showAtOnce(text: string): void {
    if (!this.enabled) return;
    this.nextUpdate = performance.now() + MILLISECONDS_BETWEEN_UPDATES;
    this.shown = text.slice(0, (process.stderr.columns || 80) - 1);
    process.stderr.write(`\r${this.shown}\x1b[K`);
  }

  clear(): void {
    if (this.shown) process.stderr.write("\r\x1b[K");
    this.shown = "";
  }
}

/** "12,000 of 49,000 · 8,100 a second · 0:05 left". `done` counts this run alone, as `total` does. */
export function describeProgress(done: number, total: number | undefined, seconds: number, lang: Language): string {
  const rate = done / seconds;
  const number = (value: number): string => formatNumber(value, lang);
  const speed =
    rate >= 1
      ? { en: `${number(rate)} a second`, de: `${number(rate)} pro Sekunde` }
      : { en: `${number(60 * rate)} a minute`, de: `${number(60 * rate)} pro Minute` };
  if (total === undefined) return `${number(done)} · ${speed[lang]}`;
  const count = `${number(done)} ${{ en: "of", de: "von" }[lang]} ${number(Math.max(total, done))}`;
  if (done === 0) return count;
  const left = clock(Math.max(total - done, 0) / rate);
  return `${count} · ${speed[lang]} · ${{ en: `${left} left`, de: `noch ${left}` }[lang]}`;
}

function clock(seconds: number): string {
  const whole = Math.ceil(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const twoDigits = (value: number): string => String(value).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(whole % 60)}`;
}
