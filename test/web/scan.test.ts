import { beforeAll, describe, expect, test } from "vitest";
import { bookletPage, crop, jpeg, paint, photograph, png, printed, write } from "../scan/pictures.ts";
import { ENTRIES, progressWith, WRONG_ENTRY } from "../scan/position.ts";
import { LAYOUTS, screenshot } from "../scan/screens.ts";
import { lacks } from "../support/programs.ts";
import { puzzlesOf, WORKED_EXAMPLE, withCell } from "../support/puzzles.ts";
import { button, cell, link, says, shows, spoken, typeIn } from "./support/app.ts";
import { eventually, inBrowser, PHONE } from "./support/browser.ts";
import { barriers, clippedParts, SMALL_SCREENS } from "./support/layout.ts";

const BEGUN = progressWith([...ENTRIES, WRONG_ENTRY]);

async function choose(page, buffer, name = "Choose a picture") {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, name).click()]);
  await chooser.setFiles({ name: "photo", mimeType: "image/jpeg", buffer });
}

const question = (page) => page.getByRole("dialog", { name: "Did I read this right?" });

/** Says yes to each doubt that comes up before the hint. */
async function confirmAll(page) {
  const next = page.locator(".scene").or(page.getByRole("dialog"));
  for (await next.first().waitFor(); await question(page).isVisible(); await next.first().waitFor()) {
    const asked = await question(page).textContent();
    await button(question(page), "Yes").click();
    await eventually(() => page.getByRole("dialog").allTextContents()).not.toEqual([asked]);
  }
}

const savedGames = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".game")).length);

describe.skipIf(lacks("pdftoppm"))("photos", () => {
  let grid: ReturnType<typeof printed>;
  let photo: Buffer;
  beforeAll(async () => {
    grid = printed(WORKED_EXAMPLE);
    photo = await jpeg(photograph(write(grid, [...ENTRIES, WRONG_ENTRY]), { degrees: 100 }));
  });

  inBrowser("in the app", (open) => {
    test("from the camera to the hint, with the doubtful cell first and nothing of the photo stored", async () => {
      const page = await open("", PHONE);
      await link(page, /Photograph your puzzle/).tap();
      expect(await barriers(page)).toEqual([]);
      await choose(page, photo, "Take a photo");
      await shows(page, BEGUN);
      await says(page, /Row 1, column 4: your own 4\?/);
      expect(await barriers(page)).toEqual([]);
      await button(page, "Hint").tap();
      await question(page).getByText("your own 4?").waitFor();
      expect(await question(page).locator("canvas").count()).toBe(1);
      expect(await barriers(page)).toEqual([]);
      await confirmAll(page);
      await page.locator(".scene").waitFor();
      await shows(page, BEGUN);
      expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]).length)).toBeLessThan(5000);
      await page.goBack();
      await page.locator(".board canvas").waitFor();
    });

    test("it comes first on the start page, with and without saved games", async () => {
      const page = await open("", PHONE);
      const first = () => page.locator(".item").first().textContent();
      expect(await first()).toMatch(/^Photograph your puzzle/);
      await page.goto(`#p=${WORKED_EXAMPLE}`);
      await shows(page, WORKED_EXAMPLE);
      await page.goto("#/");
      await link(page, "All games").waitFor();
      expect(await first()).toMatch(/^Photograph your puzzle/);
      expect(await link(page, /Photograph/).count()).toBe(1);
    });

    test("one tap mends a digit or its kind, and a reload keeps that", async () => {
      const page = await open("#/scan", PHONE);
      await choose(page, photo);
      await says(page, /Row 1, column 4/);
      await button(page, "8").tap();
      await cell(page, 0).tap();
      await button(page, "Printed").tap();
      await page.reload();
      await shows(page, withCell(BEGUN, 3, "8"));
      expect([await spoken(page, 0), await spoken(page, 3)]).toEqual([
        "Row 1, column 1: 9, given",
        "Row 1, column 4: 8",
      ]);
      await cell(page, 0).tap();
      await button(page, "1").tap();
      await button(page, "Find the fault").tap();
      await eventually(() => page.url()).toMatch(/#\/correct\//);
    });

    test("a key that changes nothing says why, a held one answers once, and a stray one is undone", async () => {
      const page = await open("#/scan", PHONE);
      await choose(page, photo);
      await says(page, /Row 1, column 4: your own 4\?/);
      await page.dispatchEvent("body", "keydown", { key: "Enter", repeat: true });
      await button(page, "8").tap();
      await shows(page, withCell(BEGUN, 3, "8"));
      await button(page, "Undo").tap();
      await says(page, /Row 1, column 4: your own 4\?/);
      while (await button(page, "Yes").isVisible()) await button(page, "Yes").tap();
      await button(page, "5").tap();
      await says(page, /Choose a cell first/);
      await cell(page, BEGUN.indexOf(".")).tap();
      await button(page, "Printed").tap();
      await says(page, /This cell is empty/);
      await page.reload();
      await says(page, /The photo is not stored/);
      await shows(page, BEGUN);
    });

    test.each(SMALL_SCREENS)("no button of the reading is cut off %s", async (_name, device) => {
      const page = await open("#/scan", device);
      await choose(page, photo, device.locale ? "Bild auswählen" : undefined);
      await shows(page, BEGUN);
      expect(await clippedParts(page)).toEqual([]);
      await typeIn(page, WORKED_EXAMPLE.search(/[2-9]/), 1);
      await page.getByRole("button", { name: /Find the fault|Fehler suchen/ }).waitFor();
      expect(await clippedParts(page)).toEqual([]);
    });

    test("a digit that was never written is asked about, and then not blamed", async () => {
      const page = await open("#/scan", PHONE);
      await choose(page, photo);
      await button(page, "Hint").tap();
      await question(page).getByText("Row 1, column 4").waitFor();
      await button(question(page), "Blank").tap();
      await page.locator(".scene").waitFor();
      await shows(page, progressWith(ENTRIES));
      expect(await page.locator(".message").textContent()).not.toMatch(/wrong/);
    });

    test("a saved game gets the photo's digits and keeps its own, as a move that can be undone", async () => {
      const page = await open(`#p=${WORKED_EXAMPLE}`);
      const [unwritten, [first], [second]] = [BEGUN.lastIndexOf("."), ...ENTRIES];
      const played = [unwritten, first, second].reduce((digits, at) => withCell(digits, at, "2"), WORKED_EXAMPLE);
      for (const at of [unwritten, first, second]) await typeIn(page, at, 2);
      await page.goto("#/scan");
      await choose(page, photo);
      await button(page, "Hint").click();
      await confirmAll(page);
      await button(page, "Bring it up to date").click();
      await button(page, "Keep the game's 2").click();
      await button(page, /Take the photo's/).click();
      await page.locator(".scene").waitFor();
      await shows(page, withCell(withCell(BEGUN, unwritten, "2"), first, "2"));
      expect(await savedGames(page)).toBe(1);
      await page.keyboard.press("Control+z");
      await shows(page, played);
    });

    test("the saved game is found though a given was missed", async () => {
      const page = await open(`#p=${WORKED_EXAMPLE}`);
      await typeIn(page, 0, 9);
      await page.goto("#/scan");
      await choose(page, await png(screenshot(withCell(WORKED_EXAMPLE, 1, "."))));
      await button(page, /Hint|Find the fault/).click();
      await button(page, "Bring it up to date").click();
      await shows(page, withCell(WORKED_EXAMPLE, 0, "9"));
      expect(await savedGames(page)).toBe(1);
    });

    test("a screenshot's marks come into the game, and a false one is no mistake", async () => {
      const page = await open("#/scan");
      const cellOf = (at) => (at === 0 ? { marks: "15" } : {});
      await choose(page, await png(screenshot(WORKED_EXAMPLE, { layout: LAYOUTS.keypad, cellOf })));
      await says(page, /Notes were read in (1|one) cell/);
      await button(page, "Hint").click();
      await page.locator(".scene").waitFor();
      expect(await page.locator(".message").textContent()).toMatch(/^Where to look/);
      expect(await spoken(page, 0)).toMatch(/candidates 1 5/);
    });

    test("of several grids one is chosen, and then another", async () => {
      const puzzles = puzzlesOf({ count: 4 });
      const page = await open("#/scan", PHONE);
      await choose(page, await png(bookletPage(puzzles, "--per-page", "4")));
      await button(page, "Puzzle 2").waitFor();
      expect(await barriers(page)).toEqual([]);
      await button(page, "Puzzle 2").tap();
      await shows(page, puzzles[1]);
      await link(page, "Back").tap();
      await button(page, "Puzzle 3").tap();
      await shows(page, puzzles[2]);
    });

    test("a grid that is cut off gets no rings", async () => {
      const page = await open("#/scan");
      await choose(page, await png(crop(grid, 0, 0, Math.round(0.8 * grid.width), grid.height)));
      await page.getByText("Part of the grid lies outside").waitFor();
      expect(await page.locator(".handle").count()).toBe(0);
    });

    test("a picture from the share sheet is read, offline too", async () => {
      const page = await open("", { serviceWorkers: "allow" });
      await eventually(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
      const target = await page.evaluate(async () => (await (await fetch("manifest.webmanifest")).json()).share_target);
      await page.context().setOffline(true);
      const share = ([{ action, method, enctype, params }, bytes]) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], "shot.png", { type: "image/png" }));
        const form = Object.assign(document.createElement("form"), { action, method, enctype });
        const input = Object.assign(document.createElement("input"), { type: "file", name: params.files[0].name });
        input.files = data.files;
        form.append(input);
        document.body.append(form);
        form.submit();
      };
      await page.evaluate(share, [target, [...(await png(grid))]]);
      await shows(page, WORKED_EXAMPLE);
    });

    test.each(["paste", "drop"])("a picture arrives on the start page by %s", async (type) => {
      const page = await open("");
      await link(page, /Photograph/).waitFor();
      const send = ([type, bytes]) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], "shot.png", { type: "image/png" }));
        document.dispatchEvent(
          type === "drop"
            ? new DragEvent(type, { dataTransfer: data })
            : new ClipboardEvent(type, { clipboardData: data }),
        );
      };
      await page.evaluate(send, [type, [...(await png(grid))]]);
      await shows(page, WORKED_EXAMPLE);
    });

    test("where no grid is found, its corners are dragged", async () => {
      const pitch = (grid.width - 80) / 9;
      const isNearLine = (place) => Math.abs(((place - 40 + pitch / 2) % pitch) - pitch / 2) < 5;
      const unruled = paint(grid.width, grid.height, (x, y) =>
        isNearLine(x) || isNearLine(y) ? [255, 255, 255] : grid.data.subarray(4 * (y * grid.width + x)).subarray(0, 3),
      );
      const page = await open("#/scan");
      await choose(page, await png(unruled));
      await says(page, /Drag the four rings/);
      expect(await barriers(page)).toEqual([]);
      const { x, y, width } = await page.locator(".whole-photo").boundingBox();
      const [near, far] = [40, grid.width - 40].map((place) => (place * width) / grid.width);
      for (const [index, [right, down]] of [
        [near, near],
        [far, near],
        [far, far],
        [near, far],
      ].entries()) {
        await page.locator(".handle").nth(index).hover();
        await page.mouse.down();
        await page.mouse.move(x + right, y + down, { steps: 3 });
        await page.locator(".magnifier canvas").waitFor();
        await page.mouse.up();
      }
      await button(page, "Read").click();
      await shows(page, WORKED_EXAMPLE);
    });

    test("a file that is no picture is told so", async () => {
      const page = await open("#/scan");
      await choose(page, Buffer.from("Sudoku"));
      await page.getByText("This is no picture").waitFor();
    });

    test("the scanner is there offline, without having been used", async () => {
      const page = await open("#/scan", { serviceWorkers: "allow" });
      await eventually(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
      await page.context().setOffline(true);
      await page.reload();
      await choose(page, photo);
      await shows(page, BEGUN);
    });
  });
});
