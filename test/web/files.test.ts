import { expect, test } from "vitest";
import { sheetOf, workbook } from "../formats/saves.ts";
import { button, shows } from "./support/app.ts";
import { inBrowser } from "./support/browser.ts";
import { HARD } from "./support/puzzles.ts";

inBrowser("files whose libraries load on demand", (open) => {
  test.each([
    ["a workbook", workbook([["Sonntag"], ...sheetOf(HARD)])],
    ["Windows-1252", Buffer.from(HARD.replaceAll(".", "·").replace(/.{9}/g, "$&\r\n"), "latin1")],
  ])("%s opens", async (_, bytes) => {
    const page = await open("#/open");
    const file = { name: "file", mimeType: "application/octet-stream", buffer: Buffer.from(bytes) };
    await page.locator("input[type=file]").setInputFiles(file);
    await shows(page, HARD);
  });
});

inBrowser("files on their way in and out", (open) => {
  test.each([
    ["#/", "h1"],
    ["#/open", "textarea"],
  ])("one that is dropped with its path opens from %s", async (address, target) => {
    const page = await open(address);
    await page.locator(target).evaluate((element, puzzle) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([puzzle], "sunday.sdk"));
      dataTransfer.setData("text/plain", "/home/reader/sunday.sdk");
      element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, HARD);
    await shows(page, HARD);
  });

  test("the backup is named for the device's date", async () => {
    const prepare = (context) => context.clock.setFixedTime("2027-02-02T03:00:00Z");
    const page = await open("#/games", { timezoneId: "America/Los_Angeles", prepare });
    const [saved] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Save everything to a file").click(),
    ]);
    expect(saved.suggestedFilename()).toBe("kandidat-2027-02-01.json");
  });
});
