import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { CSSProperties, ReactNode } from "react";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { STANCES, type Stance } from "@/lib/alliances/rules/diplomacy";
import { Pennant } from "../pennant";
import type { Flag, Profile, Relation } from "../views";
import { STANCE_LOOKS, StanceSeal } from "./stance";

type Spoke = Pick<Relation, "alliance" | "stance"> & Partial<Pick<Relation, "notice">>;

interface DiagramProps {
  centre: Profile;
  spokes: readonly Spoke[];
  /** How those around stand with each other. */
  links?: readonly { firstId: string; secondId: string; stance: Stance }[];
}

/** In hundredths of the pitch. */
type Spot = readonly [x: number, y: number];

const MOST_DRAWN = 12;
const CENTRE: Spot = [50, 50];

function onTheRing(index: number, count: number): Spot {
  const angle = Math.PI * (1 + (2 * index) / count + (count > 2 ? 1 / count : 0));
  // Rounded, since the server's and the browser's sines may differ in the last digit.
  return [Math.round(50 + 38 * Math.cos(angle)), Math.round(50 + 37 * Math.sin(angle))];
}

const towards = ([x, y]: Spot, share: number): Spot => [50 + (x - 50) * share, 50 + (y - 50) * share];
const placed = ([x, y]: Spot): CSSProperties => ({ left: `${x}%`, top: `${y}%` });

/** Bowed away from the middle, so that it never hides behind a spoke. */
function arc([fromX, fromY]: Spot, [toX, toY]: Spot): string {
  const [midX, midY, acrossX, acrossY] = [(fromX + toX) / 2, (fromY + toY) / 2, fromY - toY, toX - fromX];
  const outwards = (midX - 50) * acrossX + (midY - 50) * acrossY < 0 ? -0.4 : 0.4;
  return `M${fromX} ${fromY}Q${midX + acrossX * outwards} ${midY + acrossY * outwards} ${toX} ${toY}`;
}

function Rope({ path, stance, width }: { path: string; stance: Stance; width: number }): ReactNode {
  const { colour, dashes } = STANCE_LOOKS[stance];
  return (
    <g className="*:[vector-effect:non-scaling-stroke]">
      <path d={path} className="stroke-night" strokeWidth={width + 3} />
      <path d={path} stroke={colour} strokeWidth={width} strokeDasharray={dashes} />
    </g>
  );
}

function Markings(): ReactNode {
  return (
    <div
      aria-hidden
      className="absolute inset-3 border-2 border-cream/25 *:absolute *:top-1/2 *:-translate-y-1/2 *:border-cream/25"
    >
      <span className="left-1/2 h-full -translate-x-1/2 border-l-2" />
      <span className="left-1/2 aspect-square h-2/5 -translate-x-1/2 rounded-full border-2" />
      <span className="left-0 h-1/2 w-1/7 border-2 border-l-0" />
      <span className="right-0 h-1/2 w-1/7 border-2 border-r-0" />
    </div>
  );
}

function Post({ alliance, stance, at }: { alliance: Flag; stance: Stance; at: Spot }): ReactNode {
  const t = useTranslations("diplomacy.stances");
  return (
    <li className="absolute -translate-1/2" style={placed(at)}>
      <Link
        href={`/alliance/${alliance.id}`}
        aria-label={`${alliance.name} [${alliance.tag}]: ${t(stance)}`}
        title={alliance.name}
        className="block transition-transform hover:-rotate-6 max-sm:*:h-13.5 max-sm:*:w-10.5"
      >
        <Pennant tag={alliance.tag} kit={alliance.kit} scale={2} />
      </Link>
    </li>
  );
}

/** An alliance on the centre spot, roped to each of those that it has a treaty, a war or talks with. */
export function Diagram({ centre, spokes, links = [] }: DiagramProps): ReactNode {
  const t = useTranslations("diplomacy");
  const inOrder = spokes.toSorted((one, other) => STANCES.indexOf(one.stance) - STANCES.indexOf(other.stance));
  const drawn = inOrder
    .slice(0, MOST_DRAWN)
    .map((spoke, index, all) => ({ ...spoke, at: onTheRing(index, all.length) }));
  const spotOf = (id: string): Spot | undefined => drawn.find(({ alliance }) => alliance.id === id)?.at;
  return (
    <figure className="mown overflow-hidden rounded-md border-2 border-edge shadow-print">
      <div
        className={clsx("relative w-full", drawn.length > 2 ? "aspect-square sm:aspect-auto sm:h-100" : "h-48 sm:h-60")}
      >
        <Markings />
        <svg aria-hidden viewBox="0 0 100 100" preserveAspectRatio="none" fill="none" className="absolute size-full">
          {links.map(({ firstId, secondId, stance }) => {
            const [from, to] = [spotOf(firstId), spotOf(secondId)];
            return from && to && <Rope key={firstId + secondId} path={arc(from, to)} stance={stance} width={2} />;
          })}
          {drawn.map(({ alliance, stance, at }) => (
            <Rope key={alliance.id} path={`M${CENTRE.join(" ")}L${at.join(" ")}`} stance={stance} width={5} />
          ))}
        </svg>
        <div aria-hidden className="*:absolute *:-translate-1/2">
          {drawn.map(({ alliance, stance, notice, at }) => (
            <span key={alliance.id} className="flex" style={placed(towards(at, 0.54))}>
              <StanceSeal stance={stance} />
              {notice && (
                <span className="-ml-0.5 grid size-6 place-items-center rounded-xs border-2 border-night bg-cream text-night">
                  <Icon name="clock" />
                </span>
              )}
            </span>
          ))}
          <span style={placed(CENTRE)} className="max-sm:*:h-18 max-sm:*:w-14">
            <Pennant tag={centre.tag} kit={centre.members[0]?.club.kit} scale={3} />
          </span>
        </div>
        <ul aria-label={t("diagram.title")}>
          {drawn.map((spoke) => (
            <Post key={spoke.alliance.id} {...spoke} />
          ))}
        </ul>
      </div>
      <figcaption className="flex flex-wrap items-center justify-center gap-x-2 gap-y-1 bg-night px-1 py-2 text-xs sm:gap-x-4 sm:text-sm font-bold text-cream">
        {STANCES.map((stance) => (
          <span key={stance} className="inline-flex items-center gap-1">
            <StanceSeal stance={stance} /> {t(`stances.${stance}`)}
          </span>
        ))}
        {spokes.length > drawn.length && <span>{t("diagram.more", { count: spokes.length - drawn.length })}</span>}
      </figcaption>
    </figure>
  );
}
