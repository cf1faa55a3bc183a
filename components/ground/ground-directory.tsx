"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { BuildingPicture } from "@/components/art/ground/building-picture";
import { useGameQuery } from "@/components/data/use-game-query";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Link } from "@/components/ui/link";
import { LinkProgress } from "@/components/ui/link-progress";
import { Loaded } from "@/components/ui/loaded";
import { PageHeader } from "@/components/ui/page-header";
import { useSettled } from "@/components/ui/use-settled";
import type { View } from "@/lib/game/types";
import { GroundFacts } from "./ground-facts";
import { GroundNav } from "./ground-nav";

/** The Clubhouse, between the two finest of the smaller buildings. */
function Postcard({ ground }: { ground: View<"ground.directory">["grounds"][number] }): ReactNode {
  const { club, good, town, buildings } = ground;
  const [left, right] = buildings
    .filter(({ kind }) => kind !== "clubhouse" && kind !== "stadium")
    .sort((one, other) => other.look - one.look || Math.abs(one.x - 18) - Math.abs(other.x - 18));
  const street = [left, buildings.find(({ kind }) => kind === "clubhouse"), right].flatMap((shown) => shown ?? []);
  return (
    <li className="min-w-0">
      <Link href={`/ground/${club.id}`} className="sticker block h-full bg-card hover:bg-ochre-soft">
        <div className="turf flex justify-center overflow-hidden">
          {street.map(({ kind, look }) => (
            <BuildingPicture key={kind} kind={kind} look={look} kit={club.kit} good={good} className="shrink-0" />
          ))}
        </div>
        <div className="flex items-center gap-3 p-2">
          <Crest clubId={club.id} kit={club.kit} scale={2} />
          <div className="min-w-0 wrap-anywhere">
            <p className="eyebrow text-clay">{town}</p>
            <h2 className="text-xl leading-tight">
              <bdi>{club.name}</bdi>
            </h2>
            <GroundFacts ground={ground} />
          </div>
          <LinkProgress />
        </div>
      </Link>
    </li>
  );
}

export function GroundDirectory(): ReactNode {
  const t = useTranslations("ground.visit");
  const [{ typed, page }, setAsked] = useState({ typed: "", page: 1 });
  const search = useSettled(typed.trim());
  const input = { search: search || undefined, page: page > 1 ? page : undefined };
  const directory = useGameQuery("ground.directory", input, { keepPrevious: true });
  const turn = (by: number): void => setAsked({ typed, page: page + by });
  const field = (
    <Form onSubmit={() => directory.refetch()}>
      <TextField
        type="search"
        label={t("search")}
        value={typed}
        error={directory.error?.message}
        onChange={(event) => setAsked({ typed: event.target.value, page: 1 })}
      />
    </Form>
  );
  return (
    <>
      <GroundNav />
      <PageHeader title={t("title")} lead={t("lead")} actions={field} />
      <Loaded query={directory}>
        {({ grounds, hasMore }) => (
          <>
            <div aria-live="polite">
              {grounds.length === 0 && (
                <EmptyState icon="search" title={t("none")}>
                  {t(search ? "noMatch" : "alone")}
                </EmptyState>
              )}
            </div>
            <ul className="grid gap-5 sm:grid-cols-2 lg:grid-cols-3">
              {grounds.map((ground) => (
                <Postcard key={ground.club.id} ground={ground} />
              ))}
            </ul>
            <div className="mt-5 flex gap-3">
              {page > 1 && (
                <Button variant="secondary" icon="back" onClick={() => turn(-1)}>
                  {t("previous")}
                </Button>
              )}
              {hasMore && (
                <Button variant="secondary" icon="next" className="ml-auto" onClick={() => turn(1)}>
                  {t("next")}
                </Button>
              )}
            </div>
          </>
        )}
      </Loaded>
    </>
  );
}
