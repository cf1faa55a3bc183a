import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { CSSProperties, ReactNode } from "react";
import { Face } from "../parts";
import type { FileProps } from "./file";

const MOST_DRAWN = 8;
const MOST_LABELLED = 8;
const WIDTH = 160;

interface Point {
  readonly x: number;
  readonly y: number;
}

const along = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

function Arrow({ from, to }: { from: Point; to: Point }): ReactNode {
  const { x, y } = along(from, to, 0.66);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const place = `translate(${x.toFixed(1)} ${y.toFixed(1)}) rotate(${degrees.toFixed()})`;
  return <path d="M-3-3.5 4 0-3 3.5z" transform={place} strokeWidth={0.6} className="fill-sun stroke-night" />;
}

/** The cluster as a line-up on a pitch. All that it shows is in the lists beside it too, so it is a picture. */
export function Graph({
  file,
  chosen,
  onChoose,
}: FileProps & { chosen: number; onChoose: (pair: number) => void }): ReactNode {
  const t = useTranslations("moderation.cluster");
  const people = file.people.slice(0, MOST_DRAWN);
  const height = people.length === 2 ? 56 : people.length <= 4 ? 76 : 100;
  const spots = new Map(
    people.map(({ accountId }, index) => {
      const angle = Math.PI * (1 + (2 * index) / people.length + (people.length === 4 ? 0.25 : 0));
      return [
        accountId,
        { x: Math.round(WIDTH / 2 + 57 * Math.cos(angle)), y: Math.round(height * (0.5 + 0.32 * Math.sin(angle))) },
      ];
    }),
  );
  const ends = (oneId: string, otherId: string): { from: Point; to: Point }[] => {
    const [from, to] = [spots.get(oneId), spots.get(otherId)];
    return from && to ? [{ from, to }] : [];
  };
  const edges = file.pairs.flatMap((pair, index) =>
    ends(pair.firstId, pair.secondId).map((line) => ({ ...line, ...pair, index })),
  );
  const at = ({ x, y }: Point): CSSProperties => ({ left: `${(100 * x) / WIDTH}%`, top: `${(100 * y) / height}%` });
  return (
    <div
      role="img"
      aria-label={t("picture", { people: file.people.length, pairs: file.pairs.length })}
      className="mown relative overflow-hidden"
    >
      <svg viewBox={`0 0 ${WIDTH} ${height}`} className="block w-full">
        <g fill="none" strokeWidth={0.5} className="stroke-cream/20">
          <path d={`M3 3H157V${height - 3}H3zM80 3V${height - 3}`} />
          <circle cx={WIDTH / 2} cy={height / 2} r={14} />
        </g>
        {edges.map(({ from, to, index }) => (
          <path
            key={index}
            d={`M${from.x} ${from.y}L${to.x} ${to.y}`}
            strokeWidth={index === chosen ? 1.6 : 0.9}
            onClick={() => onChoose(index)}
            className={clsx("cursor-pointer", index === chosen ? "stroke-sun" : "stroke-cream/70")}
          />
        ))}
        {edges.flatMap(({ firstId, secondId, reasons, from, to, index }) => [
          reasons.some(({ fromId }) => fromId === firstId) && <Arrow key={`${index}>`} from={from} to={to} />,
          reasons.some(({ fromId }) => fromId === secondId) && <Arrow key={`${index}<`} from={to} to={from} />,
        ])}
      </svg>
      {edges
        .filter(({ index }) => index === chosen || edges.length <= MOST_LABELLED)
        .map(({ from, to, score, index }) => (
          <span
            key={index}
            style={at(along(from, to, people.length > 3 ? 0.44 : 0.5))}
            onClick={() => onChoose(index)}
            className={clsx(
              "absolute -translate-1/2 cursor-pointer rounded-sm border-2 border-night px-1.5 font-display text-lg leading-6 text-night sm:text-xl",
              index === chosen ? "bg-sun" : "bg-cream",
            )}
          >
            {score}
          </span>
        ))}
      {people.map((person) => (
        <span
          key={person.accountId}
          style={at(spots.get(person.accountId) ?? { x: 0, y: 0 })}
          className="absolute flex w-[26%] -translate-1/2 flex-col items-center gap-0.5"
        >
          <span className={clsx("max-sm:[&>svg]:h-7 max-sm:[&>svg]:w-6", person.isDeleted && "grayscale")}>
            <Face person={person} scale={2} />
          </span>
          <bdi className="max-w-full truncate rounded-xs bg-night px-1.5 text-xs font-extrabold">
            {person.alliance && <span className="text-sun max-sm:hidden">[{person.alliance.tag}] </span>}
            {person.name}
          </bdi>
        </span>
      ))}
    </div>
  );
}
