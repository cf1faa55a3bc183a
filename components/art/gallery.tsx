"use client";

import { type ReactElement, useState } from "react";
import { catalogue } from "./catalogue";
import { PixelCanvas } from "./ground/pixel-canvas";

/** Every sprite with its name, for whoever is drawing. */
export function Gallery(): ReactElement {
  const [atlases] = useState(catalogue);
  return (
    <main className="space-y-8 p-6">
      <h1 className="text-4xl">Gallery</h1>
      {Object.entries(atlases).map(([atlas, sprites]) => (
        <section key={atlas}>
          <h2 className="mb-2 text-2xl">{atlas}</h2>
          <div className="flex flex-wrap items-end gap-4 rounded-lg bg-grass p-4">
            {[...sprites].map(([name, pixels]) => (
              <figure key={name} className="grid justify-items-center gap-1">
                <PixelCanvas width={pixels.width} height={pixels.height} draw={() => pixels} scale={2} />
                <figcaption className="rounded bg-night px-1 text-xs text-cream">{name}</figcaption>
              </figure>
            ))}
          </div>
        </section>
      ))}
    </main>
  );
}
