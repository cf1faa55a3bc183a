"use client";

import { memo, useId, type ReactElement } from "react";
import { useAwake } from "@/components/ui/use-awake";
import type { Kit } from "@/lib/clubs/rules/kit";
import { kindsIn, type Troops } from "@/lib/world/rules/supporters/troops";
import { drawSupporter, SUPPORTER_SIZE } from "./draw/supporters";
import { drawTerrace, spotsOf, TERRACE } from "./draw/terrace";
import { PixelFrame, PixelPaths } from "./pixel-image";

/** A crowd on the steps, at twice its size, drawn by the browser. A narrow box shows the middle of it. */
export const Terrace = memo(function Terrace({ troops, kit }: { troops: Troops; kit?: Kit | undefined }): ReactElement {
  const [id, isAwake] = [useId(), useAwake()];
  const { tile, width, height } = TERRACE;
  return (
    <div className="sky flex justify-center overflow-hidden">
      <PixelFrame width={width} height={height} scale={2}>
        {isAwake && (
          <g>
            <defs>
              <pattern id={id} width={tile} height={height} patternUnits="userSpaceOnUse">
                <PixelPaths pixels={drawTerrace(kit)} />
              </pattern>
              {kindsIn(troops).map((kind) => (
                <g key={kind} id={`${id}${kind}`}>
                  <PixelPaths pixels={drawSupporter(kind, kit)} />
                </g>
              ))}
            </defs>
            <rect width={width} height={height} fill={`url(#${id})`} />
            {spotsOf(troops).map(({ kind, x, feet }) => (
              <use
                key={`${x}/${feet}`}
                href={`#${id}${kind}`}
                x={x - SUPPORTER_SIZE.width / 2}
                y={feet - SUPPORTER_SIZE.height + 2}
              />
            ))}
          </g>
        )}
      </PixelFrame>
    </div>
  );
});
