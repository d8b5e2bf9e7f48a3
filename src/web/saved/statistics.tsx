import type { JSX } from "preact";
import { range } from "../../core/index.ts";
import { Page } from "../controls/frames.tsx";
import { dateText, language, levelName, words } from "../messages/index.ts";
import { statisticsWords } from "../messages/statistics.ts";
import { clockText } from "../play/clock.tsx";
import { deletedGames, games } from "../storage/index.ts";
import { figuresByLevel, type LevelFigures, type PacePoint, paceOverTime } from "./figures.ts";
import "./statistics.css";

export function Statistics(): JSX.Element {
  const text = statisticsWords();
  const all = [...games.records, ...deletedGames.records];
  const [levels, points] = [figuresByLevel(all), paceOverTime(all)];
  return (
    <Page title={words().saved.statistics} back="#/games">
      {levels.length === 0 ? (
        <p class="lead">{text.none}</p>
      ) : (
        <>
          <Levels levels={levels} />
          <p class="aside">{text.about}</p>
          <section class="column stack">
            <h2>{text.pace}</h2>
            {points.length > 1 && <Plot points={points} />}
            <p class="aside">{points.length > 1 ? text.aboutPace(points.length) : text.noPace}</p>
          </section>
        </>
      )}
    </Page>
  );
}

function Levels({ levels }: { levels: readonly LevelFigures[] }): JSX.Element {
  const text = statisticsWords();
  return (
    <table class="statistics">
      <thead>
        <tr>
          {text.columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {levels.map(({ level, solved, begun, times, hints }) => (
          <tr key={level}>
            <th scope="row">{levelName(level)}</th>
            <td>{text.of(solved, begun)}</td>
            <td>{times ? clockText(times.best) : "–"}</td>
            <td>{times ? clockText(times.usual) : "–"}</td>
            <td>{hints}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const FRAME = { left: 48, right: 320, top: 10, bottom: 160 };
/** The plot reaches from an eighth of the ordinary time to eight times it at most. */
const MOST_DOUBLINGS = 3;

/** Twice as slow lies as far above the ordinary time as twice as quick lies below it. */
function Plot({ points }: { points: readonly PacePoint[] }): JSX.Element {
  const { left, right, top, bottom } = FRAME;
  const doublings = points.map(({ factor }) => Math.max(-MOST_DOUBLINGS, Math.min(Math.log2(factor), MOST_DOUBLINGS)));
  const [low, high] = [Math.floor(Math.min(-1, ...doublings)), Math.ceil(Math.max(1, ...doublings))];
  const x = (index: number): number => left + 8 + ((right - left - 16) * index) / (points.length - 1);
  const y = (doubling: number): number => bottom - ((bottom - top) * (doubling - low)) / (high - low);
  const times = (factor: number): string => `${factor.toLocaleString(language.value, { maximumFractionDigits: 2 })}×`;
  const day = ({ when }: PacePoint): string => dateText(new Date(when), { day: "numeric", month: "short" });
  const label = statisticsWords().plot(points.map(({ factor }) => times(factor)).join("; "));
  return (
    <svg class="pace" viewBox={`0 0 ${right} ${bottom + 26}`} role="img" aria-label={label}>
      {range(high - low + 1).map((line) => (
        <g key={line} transform={`translate(0 ${y(low + line)})`}>
          <path class={low + line === 0 ? "ordinary" : undefined} d={`M${left} 0H${right}`} />
          <text x={left - 6} y={4} text-anchor="end">
            {times(2 ** (low + line))}
          </text>
        </g>
      ))}
      <polyline points={doublings.map((doubling, index) => `${x(index)},${y(doubling)}`).join(" ")} />
      {points.map(({ hasHints }, index) => (
        <circle key={index} cx={x(index)} cy={y(doublings[index])} r={4} class={hasHints ? "hollow" : undefined} />
      ))}
      <text x={left} y={bottom + 20}>
        {day(points[0])}
      </text>
      <text x={right} y={bottom + 20} text-anchor="end">
        {day(points[points.length - 1])}
      </text>
    </svg>
  );
}
