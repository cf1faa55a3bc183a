import type { ReactNode } from "react";
import { kitColourHex } from "@/components/art/palette";
import type { Kit } from "@/lib/clubs/rules/kit";

/** Each band of the cloth: its top, its height, and how far in it starts. */
const CLOTH = [[6, 15, 0], ...[1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((step) => [20 + step, 1, step])] as const;

/** The outline of the cloth between two edges, `drop` pixels lower than it hangs. */
function cloth(left: number, right: number, drop = 0): string {
  return CLOTH.map(([top, height, inset]) => {
    const [from, to] = [left + inset, right - inset];
    return `M${from} ${top + drop}H${to}v${height}H${from}z`;
  }).join("");
}

/** The pennant that captains swap, in the Jarl's colours and stitched with the tag. */
export function Pennant({ tag, kit, scale }: { tag: string; kit: Kit | undefined; scale: 2 | 3 }): ReactNode {
  const [field, trim] = [kitColourHex(kit?.primary ?? "red"), kitColourHex(kit?.secondary ?? "white")];
  return (
    <svg
      aria-hidden
      viewBox="0 0 28 36"
      width={28 * scale}
      height={36 * scale}
      shapeRendering="crispEdges"
      className="shrink-0"
    >
      <path
        className="fill-sun"
        d="M12 0h4v1h-4zM9 1h3v1H9zM16 1h3v1h-3zM6 2h3v1H6zM19 2h3v1h-3zM3 3h3v1H3zM22 3h3v1h-3zM13 33h2v3h-2z"
      />
      <path className="fill-night" d={cloth(1, 27) + cloth(1, 27, 2)} />
      <path className="fill-sun" d={cloth(2, 26, 1)} />
      <path fill={field} d={cloth(3, 25)} />
      <path fill={trim} d="M11 6h6v22h-1v1h-1v1h-2v-1h-1v-1h-1z" />
      <path className="fill-night/25" d="M3 6h22v1H5v15H4v-1H3z" />
      <path fill="#83502f" d="M0 4h28v2H0z" />
      <path className="fill-cream" d="M3 10h22v9H3z" />
      <text
        x="14"
        y="17"
        textAnchor="middle"
        fontSize={[...tag].length > 3 ? 6 : 7}
        className="fill-night font-sans font-black"
      >
        {tag}
      </text>
    </svg>
  );
}
