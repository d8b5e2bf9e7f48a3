/** The two diagrams of the classroom exercise. They follow src/solving/classroom.ts statement by statement. */

import type { Diagram } from "./svg.ts";

const MAIN: Diagram = {
  title: "Hauptprogramm main",
  body: [
    "Begrüßung ausgeben",
    { call: "belegt := einlesen(feld)" },
    {
      if: "sudoku.dat lesbar und belegt > 0",
      yes: [
        "belegt ausgeben",
        { call: "anzeigen(feld)" },
        "durchlauf := 0",
        "gesetzt := wahr",
        {
          loop: "solange belegt < 81 und gesetzt",
          body: [
            "durchlauf := durchlauf + 1",
            "gesetzt := falsch",
            {
              loop: "für zeile von 1 bis 9",
              body: [
                {
                  loop: "für ziffer von 1 bis 9",
                  body: [
                    {
                      if: "ziffer fehlt in der Zeile",
                      yes: [
                        { call: "spalte := pruefen(feld, zeile, ziffer)" },
                        {
                          if: "spalte > 0",
                          yes: [
                            "feld[zeile, spalte] := ziffer",
                            "belegt := belegt + 1",
                            "gesetzt := wahr",
                            { call: "anzeigen(feld), neue Ziffer rot" },
                          ],
                        },
                      ],
                    },
                  ],
                },
              ],
            },
          ],
        },
        { if: "belegt = 81", yes: ["„gelöst“ und durchlauf ausgeben"], no: ["„nicht gelöst“ ausgeben"] },
      ],
      no: ["Fehlermeldung\nausgeben"],
    },
  ],
};

const CHECK: Diagram = {
  title: "Funktion pruefen(feld, zeile, ziffer)",
  body: [
    {
      loop: "für spalte von 1 bis 9",
      body: [
        {
          if: "feld[zeile, spalte] ≠ 0",
          yes: ["ausschluss[spalte] := 1"],
          no: [
            "ausschluss[spalte] := 0",
            {
              loop: "für i von 1 bis 9",
              body: [{ if: "feld[i, spalte] = ziffer", yes: ["ausschluss[spalte] := 1"] }],
            },
            "oben := 3 * ((zeile - 1) div 3) + 1",
            "links := 3 * ((spalte - 1) div 3) + 1",
            {
              loop: "für i von oben bis oben + 2",
              body: [
                {
                  loop: "für j von links bis links + 2",
                  body: [{ if: "feld[i, j] = ziffer", yes: ["ausschluss[spalte] := 1"] }],
                },
              ],
            },
          ],
        },
      ],
    },
    "nullen := 0",
    "treffer := 0",
    {
      loop: "für spalte von 1 bis 9",
      body: [{ if: "ausschluss[spalte] = 0", yes: ["nullen := nullen + 1", "treffer := spalte"] }],
    },
    { if: "nullen = 1", yes: ["treffer zurückgeben"], no: ["0 zurückgeben"] },
  ],
};

/** By file name. */
export const DIAGRAMS: Readonly<Record<string, Diagram>> = { "main.svg": MAIN, "pruefen.svg": CHECK };
