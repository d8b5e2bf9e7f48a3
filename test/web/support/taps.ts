/** Taps as a person makes them. All tests meet the app's filter of second taps. */

import { setTimeout as pause } from "node:timers/promises";

/**
 * In the page. A driven browser is quicker than any finger, so before a press on the place of the last one, the events'
 * clock is put forward as if the player had paused. Only the taps of one `touch` follow each other as quickly as they come.
 */
export function pauseBetweenTaps() {
  const LONGER_THAN_A_SECOND_TAP = 520;
  const SLIP = 5;
  let [time, paused] = [0, 0];
  let last: { control: Element; box: DOMRect } | undefined;
  window.finger = { pause: () => (paused += LONGER_THAN_A_SECOND_TAP), isTimed: false, longestGap: Infinity };
  const notePress = (event) => {
    const [target] = event.composedPath();
    const control = target.closest("a, button, label, summary, [role=gridcell]") ?? target;
    const { left, right, top, bottom } = last?.box ?? {};
    const isThere =
      event.x >= left - SLIP && event.x <= right + SLIP && event.y >= top - SLIP && event.y <= bottom + SLIP;
    const repeats = control === last?.control && control.hasAttribute("data-repeats");
    if (isThere && !repeats && !finger.isTimed) finger.pause();
    last = { control, box: control.getBoundingClientRect() };
  };
  const stamp = (event) => {
    time = Math.min(event.timeStamp, time + finger.longestGap);
    Object.defineProperty(event, "timeStamp", { value: time + paused });
  };
  addEventListener("pointerdown", notePress, true);
  for (const type of ["pointerdown", "pointerup"]) addEventListener(type, stamp, true);
}

/** In the page: the player pauses, and the taps that follow keep their true gaps, or no longer do. */
export function pauseAndTime(isTimed) {
  finger.pause();
  finger.isTimed = isTimed;
}

function middleOf(target) {
  if (target.middle) return target.middle();
  return target.evaluate((element) => {
    element.scrollIntoViewIfNeeded();
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
}

const sessions = new WeakMap();

/** For input that Playwright has no word for. */
export function protocolOf(page) {
  if (!sessions.has(page)) sessions.set(page, page.context().newCDPSession(page));
  return sessions.get(page);
}

/**
 * After a pause, touches these points `gap` milliseconds apart, whatever lies there by then. Each touch is stamped with the moment
 * that it is due, as a screen's would be, so that a busy machine cannot stretch the gaps.
 */
export async function touch(page, points, gap) {
  const screen = await protocolOf(page);
  await page.evaluate(pauseAndTime, true);
  const start = Date.now();
  const send = async (type, touchPoints, due) => {
    if (due > Date.now()) await pause(due - Date.now());
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: due / 1000 });
  };
  for (const [index, point] of points.entries()) {
    await send("touchStart", [point], start + index * gap);
    await send("touchEnd", [], start + index * gap + 30);
  }
  await page.evaluate(pauseAndTime, false);
}

/** Several taps on one control. The finger wavers a little. */
export async function tapAgain(target, times, gap) {
  const { x, y } = await middleOf(target);
  const points = Array.from({ length: times }, (_, tap) => ({ x: x + 3 * (tap % 2), y: y - 2 * (tap % 2) }));
  await touch(target.page(), points, gap);
}
