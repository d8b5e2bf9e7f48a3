/** The list of games, and the file that holds them all. */

import { count } from "./count.ts";

export const en = {
  saved: {
    title: "Your games",
    goOn: "Carry on",
    all: (games: number): string => `All games (${games})`,
    none: "There are no games on this device yet.",
    begin: "Start a puzzle",
    draft: "Being typed in",
    correction: "Being corrected",
    cellsLeft: (cells: number): string => `${count(cells, "cell", "cells")} to go`,
    played: (time: string): string => `${time} played`,
    begins: (digits: string): string => `begins ${digits}`,
    solved: "Solved",
    solvedIn: (time: string): string => `Solved in ${time}`,
    remove: "Delete",
    removeFinished: "Delete all solved games",
    reallyRemove: (games: number): string => (games === 1 ? "Delete this game?" : `Delete these ${games} games?`),
    forGood: "This cannot be undone.",
    notForGood: (games: number): string => `You can bring ${games === 1 ? "it" : "them"} back under “Deleted”.`,
    deleted: "Deleted",
    wasDeleted: "This game was deleted.",
    bringBack: "Bring back",
    empty: "Delete these for good",
    statistics: "Statistics",
    received: "shared with you",
  },
  backup: {
    title: "Save or move your games",
    about:
      "One file holds all your games with their moves and times, your progress in the course, and your settings. Loading a file adds to what is here, and brings up to date what you played on elsewhere.",
    save: "Save everything to a file",
    load: "Load a file…",
    persistent: "The browser has agreed to keep your games.",
    notPersistent: "A browser may clear your games by itself, so save them now and then.",
    safari: {
      tab: "Safari clears them after a week without a visit. An app on your home screen keeps them, but it starts empty. To take your games along:",
      installed: "This app cannot see the games that you played in Safari. To bring them here:",
    },
    moving: {
      tab: [
        "Press “Save everything to a file” above.",
        "In Safari’s Share menu, choose “Add to Home Screen” (on a Mac, “Add to Dock”).",
        "Open the app from there, press “Bring your games from Safari”, and load the file.",
      ],
      installed: [
        "Open Kandidat in Safari, and press “Save or move your games” at the foot of the start page.",
        "There, press “Save everything to a file”.",
        "Come back here, press “Load a file…”, and choose the file in Downloads.",
      ],
    },
    fromSafari: "Bring your games from Safari",
    aboutFromSafari: "They are still there, and come here in a file.",
    loaded: "The file is loaded",
    notLoaded: "The file was not loaded",
    cancelled: "The file is loaded in part",
    loadTheRest: "Load the file again to get the rest. No game will be there twice.",
    added: (games: number): string =>
      games === 0 ? "No game was added." : `${count(games, "game was", "games were")} added.`,
    lessons: "The progress in the course was merged with that of this device.",
    updated: (games: number): string => `${count(games, "game was", "games were")} brought up to date.`,
    deletedHere: (games: number): string => `${count(games, "game lies", "games lie")} under “Deleted” on this device.`,
    known: (games: number): string => `${count(games, "game was", "games were")} here already.`,
    damaged: (records: number): string =>
      `${count(records, "entry", "entries")} of the file could not be read, and ${records === 1 ? "was" : "were"} set aside.`,
    newer: (records: number): string =>
      `${count(records, "entry needs", "entries need")} a newer version of this app. Nothing is lost: please update the app.`,
    settingsKept: "The file has other settings. Those of this device were kept.",
    takeSettings: "Use the file’s settings",
    faults: {
      foreign: "This file was not made by “Save everything to a file”. For a file of puzzles, use “Paste or open”.",
      damaged: "This file is damaged or cut short. Please save it again on the device that it came from.",
      newer: "This file comes from a newer version of this app. Update the app, and load the file again.",
    },
  },
};

export const de: typeof en = {
  saved: {
    title: "Ihre Spiele",
    goOn: "Weiterspielen",
    all: (games) => `Alle Spiele (${games})`,
    none: "Auf diesem Gerät gibt es noch keine Spiele.",
    begin: "Ein Rätsel beginnen",
    draft: "Wird eingetippt",
    correction: "Wird berichtigt",
    cellsLeft: (cells) => `Noch ${count(cells, "Feld", "Felder")}`,
    played: (time) => `${time} gespielt`,
    begins: (digits) => `beginnt ${digits}`,
    solved: "Gelöst",
    solvedIn: (time) => `Gelöst in ${time}`,
    remove: "Löschen",
    removeFinished: "Alle gelösten Spiele löschen",
    reallyRemove: (games) => (games === 1 ? "Dieses Spiel löschen?" : `Diese ${games} Spiele löschen?`),
    forGood: "Das lässt sich nicht rückgängig machen.",
    notForGood: (games) => `Unter „Gelöscht“ können Sie ${games === 1 ? "es" : "sie"} zurückholen.`,
    deleted: "Gelöscht",
    wasDeleted: "Dieses Spiel wurde gelöscht.",
    bringBack: "Zurückholen",
    empty: "Diese endgültig löschen",
    statistics: "Statistik",
    received: "mit Ihnen geteilt",
  },
  backup: {
    title: "Spiele sichern oder mitnehmen",
    about:
      "Eine Datei enthält alle Ihre Spiele mit Zügen und Zeiten, Ihren Stand im Kurs und Ihre Einstellungen. Beim Laden kommt ihr Inhalt hinzu, und was Sie anderswo weitergespielt haben, wird auf den neuen Stand gebracht.",
    save: "Alles in einer Datei sichern",
    load: "Datei laden …",
    persistent: "Der Browser hat zugesagt, Ihre Spiele zu behalten.",
    notPersistent: "Ein Browser kann Ihre Spiele von sich aus löschen. Sichern Sie sie daher ab und zu.",
    safari: {
      tab: "Safari löscht sie nach einer Woche ohne Besuch. Eine App auf dem Home-Bildschirm behält sie, ist aber anfangs leer. So nehmen Sie Ihre Spiele mit:",
      installed: "Diese App sieht die Spiele nicht, die Sie in Safari gespielt haben. So holen Sie sie her:",
    },
    moving: {
      tab: [
        "Drücken Sie oben „Alles in einer Datei sichern“.",
        "Wählen Sie in Safaris Teilen-Menü „Zum Home-Bildschirm“ (am Mac „Zum Dock hinzufügen“).",
        "Öffnen Sie die App von dort, drücken Sie „Spiele aus Safari holen“, und laden Sie die Datei.",
      ],
      installed: [
        "Öffnen Sie Kandidat in Safari, und drücken Sie unten auf der Startseite „Spiele sichern oder mitnehmen“.",
        "Drücken Sie dort „Alles in einer Datei sichern“.",
        "Drücken Sie dann hier „Datei laden …“, und wählen Sie die Datei unter „Downloads“.",
      ],
    },
    fromSafari: "Spiele aus Safari holen",
    aboutFromSafari: "Sie liegen noch dort und kommen in einer Datei hierher.",
    loaded: "Die Datei ist geladen",
    notLoaded: "Die Datei wurde nicht geladen",
    cancelled: "Die Datei ist nur zum Teil geladen",
    loadTheRest: "Laden Sie die Datei noch einmal, um den Rest zu holen. Dabei wird kein Spiel verdoppelt.",
    added: (games) =>
      games === 0 ? "Es ist kein Spiel hinzugekommen." : `${count(games, "Spiel ist", "Spiele sind")} hinzugekommen.`,
    lessons: "Der Stand im Kurs wurde mit dem dieses Geräts zusammengeführt.",
    updated: (games) => `${count(games, "Spiel ist", "Spiele sind")} jetzt auf dem neuen Stand.`,
    deletedHere: (games) => `${count(games, "Spiel liegt", "Spiele liegen")} auf diesem Gerät unter „Gelöscht“.`,
    known: (games) => `${count(games, "Spiel war", "Spiele waren")} schon da.`,
    damaged: (records) =>
      `${count(records, "Eintrag der Datei war", "Einträge der Datei waren")} nicht lesbar und ${records === 1 ? "wurde" : "wurden"} beiseitegelegt.`,
    newer: (records) =>
      `${count(records, "Eintrag braucht", "Einträge brauchen")} eine neuere Version dieser App. Nichts geht verloren: Bitte aktualisieren Sie die App.`,
    settingsKept: "Die Datei enthält andere Einstellungen. Die dieses Geräts sind geblieben.",
    takeSettings: "Einstellungen der Datei übernehmen",
    faults: {
      foreign:
        "Diese Datei stammt nicht von „Alles in einer Datei sichern“. Eine Datei mit Rätseln öffnen Sie unter „Einfügen oder öffnen“.",
      damaged:
        "Diese Datei ist beschädigt oder unvollständig. Bitte sichern Sie sie auf dem Gerät, von dem sie stammt, noch einmal.",
      newer:
        "Diese Datei stammt von einer neueren Version dieser App. Aktualisieren Sie die App, und laden Sie die Datei noch einmal.",
    },
  },
};
