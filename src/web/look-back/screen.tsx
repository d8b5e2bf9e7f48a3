import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isFinished, type LookBack, progressIn, type Remedy } from "../../coach/internal.ts";
import { gridText, listAll } from "../../core/index.ts";
import type { Scene } from "../../wording/index.ts";
import { NO_PICTURE } from "../board/view.ts";
import { LinkButton } from "../controls/buttons.tsx";
import { Page } from "../controls/frames.tsx";
import { Missing, Nothing, Waiting } from "../controls/stand-ins.tsx";
import { noteOutcome, records } from "../course/progress.ts";
import { Slides } from "../course/slides.tsx";
import { useJob } from "../engine/job.ts";
import { language } from "../messages/index.ts";
import { lookBackWords } from "../messages/look-back.ts";
import { clockText } from "../play/clock.tsx";
import type { Game } from "../play/game.ts";
import { digitsOn, isSolvedGame } from "../play/reading.ts";
import { go } from "../route.ts";
import { games, settings } from "../storage/index.ts";
import { expectedTime, isWholeGame } from "./pace.ts";

export function LookBackScreen({ subject: id }: { subject: string }): JSX.Element {
  const text = lookBackWords();
  const [game, back] = [games.get(id), `#/play/${id}`];
  if (!game) return <Missing />;
  if (isSolvedGame(game)) return <Moments game={game} back={back} />;
  return (
    <Page title={text.title} back={back}>
      <Nothing text={text.unsolved} href={back} label={text.toGame} />
    </Page>
  );
}

function Moments({ game, back }: { game: Game; back: string }): JSX.Element {
  const text = lookBackWords();
  const { puzzle, log = { start: 0, entries: [] } } = game;
  const job = useJob("lookBack", { puzzle, log, lang: language.value });
  const told = job.output;
  useEffect(() => told && bringBack(told, game.touched), [told]);
  if (!told) return <Waiting title={text.title} back={back} job={job} />;

  const { moments } = told;
  /** By scene: the number of its moment, from 1. The summary has 0. */
  const numbers = [0, ...moments.flatMap(({ scenes }, index) => scenes.map(() => index + 1))];
  const remedyAt = (scene: number): Remedy | undefined =>
    numbers[scene + 1] === numbers[scene] ? undefined : moments[numbers[scene] - 1]?.remedy;
  return (
    <Slides
      title={text.title}
      subtitle={(scene) => (numbers[scene] > 0 ? text.moment(numbers[scene], moments.length) : "")}
      back={back}
      puzzle={puzzle}
      mayAsk
      scenes={[summaryOf(game, told), ...moments.flatMap(({ scenes }) => scenes)]}
      onward={{ label: text.done, go: () => go(back) }}
      extra={(scene) => <RemedyLink remedy={remedyAt(scene)} />}
    />
  );
}

function RemedyLink({ remedy }: { remedy?: Remedy }): JSX.Element | null {
  const text = lookBackWords();
  if (!remedy) return null;
  return "lesson" in remedy ? (
    <LinkButton href={`#/lesson/${remedy.lesson}`}>{text.lesson(remedy.name)}</LinkButton>
  ) : (
    <LinkButton href={`#/guide/${remedy.technique}`}>{text.guide(remedy.name)}</LinkButton>
  );
}

/** A finished lesson that would have helped is offered again. One that is not finished lies ahead anyway. */
function bringBack({ moments }: LookBack, when: number): void {
  for (const { remedy } of moments) {
    const lesson = remedy && "lesson" in remedy && remedy.lesson;
    if (lesson && isFinished(progressIn(lesson, records.peek()))) noteOutcome(lesson, "wrong", when);
  }
}

function summaryOf(game: Game, { counts, moments, isSelection }: LookBack): Scene {
  const text = lookBackWords();
  const { seconds, log } = game;
  const kinds = (["stall", "hint", "error"] as const).filter((kind) => counts[kind] > 0);
  const held = kinds.map((kind) => text.kinds[kind](counts[kind]));
  const isTimed = settings.value.timer;
  const usual = game.minutes && isWholeGame(game) && expectedTime(game);
  const sentences = [
    isTimed && text.time(clockText(seconds)),
    isTimed && usual && text.ordinary(usual),
    !log ? text.unrecorded : held.length === 0 ? text.smooth : text.held(listAll(held, language.value)),
    isSelection && text.costliest(moments.length),
  ];
  return {
    title: text.yourGame,
    sentences: sentences.flatMap((sentence) => (sentence ? [[sentence]] : [])),
    picture: NO_PICTURE,
    progress: gridText(digitsOn(game)),
  };
}
