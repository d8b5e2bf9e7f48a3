import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test, vi } from "vitest";
import { writeDigit } from "../../src/web/play/edits.ts";
import { blankGame, play, squaresOf } from "../../src/web/play/game.ts";
import { readBackup, writeBackup } from "../../src/web/storage/backup.ts";
import { Collection } from "../../src/web/storage/collection.ts";
import { decode, encode } from "../../src/web/storage/kind.ts";
import { DRAFT, GAME, SETTINGS } from "../../src/web/storage/kinds.ts";
import { mergeRecords } from "../../src/web/storage/merge.ts";
import { SafeStorage } from "../../src/web/storage/safe-storage.ts";
import { puzzlesOf } from "../support/puzzles.ts";
import { EASY } from "./support/puzzles.ts";

const KEY = "kandidat.game.a";

function fakeStorage(entries = {}) {
  const texts = new Map(Object.entries(entries));
  return {
    texts,
    isFull: false,
    get length() {
      return texts.size;
    },
    key: (index) => [...texts.keys()][index] ?? null,
    getItem: (key) => texts.get(key) ?? null,
    removeItem: (key) => texts.delete(key),
    setItem(key, text) {
      if (this.isFull) throw new DOMException("no room", "QuotaExceededError");
      texts.set(key, text);
    },
  };
}

function openTab(storage) {
  const safe = new SafeStorage(() => storage);
  return { troubles: safe.troubles, games: new Collection(safe, GAME) };
}

const write = (cell, digit) => (game) => play(game, writeDigit(cell, digit));
const firstDigits = (game) =>
  squaresOf(game)
    .slice(0, 3)
    .map(({ digit }) => digit);

describe("version 1, as it lies in people's browsers", () => {
  test("a game", () => {
    const text = `{"version":1,"puzzle":"${EASY}","moves":[[[0,2,0,0,0,0]],[[1,0,36,0,0,4]],[[2,3,0,0,0,0]]],"done":2,"seconds":95,"touched":1700000000000,"automatic":false,"level":"easy","minutes":5}`;
    const game = decode(GAME, text);
    expect(firstDigits(game)).toEqual([2, 0, 0]);
    expect(squaresOf(game)[1]).toMatchObject({ digit: 0, corner: 36, centre: 0, struck: 0, colour: 4 });
    expect(encode(GAME, game)).toBe(text.replace('"version":1', '"version":3'));
  });

  test("a draft and the settings", () => {
    const draft = { puzzle: EASY, entries: ".".repeat(81), touched: 1 };
    const settings = { language: "de", theme: "dark", largePrint: true, timer: false, expert: true, automatic: false };
    expect(decode(DRAFT, JSON.stringify({ version: 1, ...draft }))).toEqual({
      ...draft,
      layer: "puzzle",
      reached: { puzzle: 76, entries: 0 },
    });
    expect(decode(SETTINGS, JSON.stringify({ version: 1, ...settings }))).toEqual(settings);
  });
});

test("an older record goes through each later upgrade", () => {
  const step = (name) => (older) => ({ trail: older.trail + name });
  const kind = { name: "x", upgrades: [step("2"), step("3")], schema: v.any() };
  expect([1, 2, 3, 4].map((version) => decode(kind, JSON.stringify({ version, trail: "" })))).toEqual([
    { trail: "23" },
    { trail: "3" },
    { trail: "" },
    "newer",
  ]);
});

test("a game with any one field replaced is called damaged, or can be shown", () => {
  const sound = { version: 1, ...write(0, 2)(blankGame(EASY)) };
  const values = fc.oneof(
    fc.jsonValue(),
    fc.array(fc.array(fc.array(fc.integer({ min: -1, max: 90 }), { minLength: 6, maxLength: 6 }))),
  );
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(sound)), values, (field, value) => {
      const game = decode(GAME, JSON.stringify({ ...sound, [field]: value }));
      if (typeof game === "string") return;
      expect(
        squaresOf(game)
          .map(({ digit }) => digit)
          .join(""),
      ).toMatch(new RegExp(`^${EASY.replaceAll(".", "\\d")}$`));
    }),
  );
});

test("two tabs lose no move, even before they hear of each other", () => {
  const storage = fakeStorage({ [KEY]: encode(GAME, blankGame(EASY)) });
  const [first, second] = [openTab(storage), openTab(storage)];
  first.games.update("a", write(0, 2));
  second.games.update("a", write(1, 6));
  first.games.notice(KEY);
  expect(firstDigits(first.games.get("a"))).toEqual([2, 6, 0]);

  second.games.remove("a");
  first.games.notice(KEY);
  first.games.update("a", write(2, 3));
  expect(storage.texts.size).toBe(0);
});

test.each(["", "null", "[]", '{"version":1}', '{"version":"1"}', "{"])(
  "damaged data (%j) is set aside beside earlier copies",
  (text) => {
    const storage = fakeStorage({
      [KEY]: text,
      "kandidat.aside.game.a.1": "earlier",
      "kandidat.game.b": encode(GAME, blankGame(EASY)),
    });
    const { games, troubles } = openTab(storage);
    expect([...games.all.value.keys()]).toEqual(["b"]);
    expect(troubles.value).toEqual(["damaged"]);
    expect(["kandidat.aside.game.a.1", "kandidat.aside.game.a.2", KEY].map(storage.getItem)).toEqual([
      "earlier",
      text,
      null,
    ]);
  },
);

test.each([
  ["newer data", '{"version":99}', false, "newer"],
  ["damaged data without room for a copy", "{", true, "damaged"],
])("%s is never overwritten or removed", (_name, text, isFull, trouble) => {
  const storage = Object.assign(fakeStorage({ [KEY]: text }), { isFull });
  const { games, troubles } = openTab(storage);
  games.update("a", write(0, 2), blankGame(EASY));
  expect(firstDigits(games.get("a"))).toEqual([2, 0, 0]);
  games.remove("a");
  expect([...storage.texts]).toEqual([[KEY, text]]);
  expect(troubles.value).toContain(trouble);
});

test("moves that find no room are kept, and stored once there is some", () => {
  const storage = fakeStorage({ [KEY]: encode(GAME, blankGame(EASY)) });
  const { games, troubles } = openTab(storage);
  storage.isFull = true;
  games.update("a", write(0, 2));
  games.update("a", write(1, 6));
  expect(troubles.value).toEqual(["full"]);
  storage.isFull = false;
  games.saveUnsaved();
  expect(troubles.value).toEqual([]);
  expect(firstDigits(openTab(storage).games.get("a"))).toEqual([2, 6, 0]);
});

describe("a backup", () => {
  const moves = fc.array(fc.tuple(fc.nat(4), fc.integer({ min: 1, max: 3 })), { maxLength: 3 });
  const anyGame = moves.map((all) => all.reduce((game, move) => write(...move)(game), blankGame(EASY)));
  const anyDevice = fc.dictionary(fc.constantFrom("a", "b", "c"), anyGame).map((all) => {
    const storage = fakeStorage();
    const { games } = openTab(storage);
    for (const [id, game] of Object.entries(all)) games.put(id, game);
    return { storage, games };
  });

  test("changes a record only by continuing it, loses no move, and adds nothing the second time", async () => {
    await fc.assert(
      fc.asyncProperty(anyDevice, anyDevice, async (from, to) => {
        const records = await readBackup(new Blob([`\ufeff${writeBackup([from.games], [], new Date(0))}`]));
        const before = Object.fromEntries(to.storage.texts);
        let ids = 0;
        await mergeRecords([to.games], records, () => `fresh${ids++}`);
        for (const [key, text] of Object.entries(before)) {
          const { moves: own } = JSON.parse(text);
          expect(JSON.parse(to.storage.getItem(key)).moves.slice(0, own.length)).toEqual(own);
        }
        for (const game of from.games.all.value.values()) {
          const beginnings = [...to.games.all.value.values()].map((one) => one.moves.slice(0, game.moves.length));
          expect(beginnings).toContainEqual(game.moves);
        }
        if (Object.keys(before).length === 0) expect(to.storage.texts).toEqual(from.storage.texts);
        expect((await mergeRecords([to.games], records, () => "again")).added).toEqual({});
      }),
    );
  });

  test("has a newer app's records, but not the host's settings or an element's games", () => {
    const { games } = openTab(
      fakeStorage({
        "kandidat.later.a": '{"version":1}',
        "kandidat.site.main": '{"version":1,"title":"Courier"}',
        [`kandidat.element.puzzle/${EASY}`]: encode(GAME, blankGame(EASY)),
      }),
    );
    expect(JSON.parse(writeBackup([games], [], new Date(0))).records).toEqual({ "later.a": { version: 1 } });
  });

  test("can be cancelled halfway, and loading it again brings just the rest", async () => {
    const records = Object.fromEntries(
      puzzlesOf({ count: 60 }).map((puzzle, id) => [`game.${id}`, JSON.parse(encode(GAME, blankGame(puzzle)))]),
    );
    const { games } = openTab(fakeStorage());
    const controller = new AbortController();
    const clock = vi.spyOn(performance, "now").mockImplementation(() => (games.records.length < 25 ? 0 : 1000));
    const merging = mergeRecords([games], records, () => "x", controller.signal);
    clock.mockRestore();
    controller.abort();
    expect(await merging).toMatchObject({ cancelled: true, added: { game: 25 } });
    expect(await mergeRecords([games], records, () => "x")).toMatchObject({ known: { game: 25 }, added: { game: 35 } });
    expect(games.records).toHaveLength(60);
  });

  test("counts the records that it cannot take, and takes the rest", async () => {
    const sound = { version: 1, ...blankGame(EASY) };
    const records = { "game.a": sound, "game.b": { version: 99 }, "later.a": {}, "game.c": 7, "game./x": sound };
    expect(await mergeRecords([openTab(fakeStorage()).games], records, () => "x")).toEqual({
      added: { game: 1 },
      updated: {},
      known: {},
      deletedHere: {},
      damaged: 2,
      newer: 2,
    });
  });

  test.each([
    [EASY, "foreign"],
    ["null", "foreign"],
    ['{"format":"kandidat-backup","version":1,"rec', "damaged"],
    ['{"format":"kandidat-backup","version":2}', "newer"],
  ])("%s is refused as %s", async (text, fault) => {
    expect(await readBackup(new Blob([text]))).toBe(fault);
  });
});
