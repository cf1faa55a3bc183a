"use client";

import { useTranslations } from "next-intl";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { ContinueButton } from "@/components/career/continue-button";
import { MatchDate } from "@/components/career/match-date";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Loaded } from "@/components/ui/loaded";
import { ErrorNotice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import type { SceneView } from "@/lib/career/rules/scenes/view";
import type { View } from "@/lib/game/types";
import { Answers } from "./answers";
import { Script } from "./script";
import { Stage } from "./stage";
import { useLines, type Stories } from "./use-lines";

const REFRESHES = { refreshes: ["scene", "career"] };

interface PlayProps {
  scene: SceneView;
  stories: Stories;
  club: View<"club.mine">;
  onAnswer: (choice: string) => void;
  /** What follows once it is over. */
  children: ReactNode;
}

/** Plays any scene. It knows the shape of a graph, and nothing of any story. */
function Play({ scene, stories, club, onAnswer, children }: PlayProps): ReactNode {
  const t = useTranslations("scene");
  const line = useLines(stories, scene, club);
  const [choose, skip] = [useCommand("scene.choose", REFRESHES), useCommand("scene.skip", REFRESHES)];
  const [title, foot] = [useRef<HTMLHeadingElement>(null), useRef<HTMLDivElement>(null)];
  const shownKey = useRef(scene.key);

  // The button that was pressed has gone, so the focus moves to what has taken its place.
  useEffect(() => {
    if (shownKey.current !== scene.key) {
      const isNewScene = scene.passages.length <= 1;
      (isNewScene ? title : foot).current?.focus();
      // On a phone the last scene was read to its foot, and this one's picture would be above the window.
      if (isNewScene) title.current?.closest("section")?.scrollIntoView({ block: "start" });
    }
    shownKey.current = scene.key;
  });

  function answer(choice: string): void {
    onAnswer(choice);
    choose.mutate({ key: scene.key, choice });
  }

  return (
    <Panel flush className="mx-auto max-w-193">
      <Stage scene={scene} kit={club.kit} />
      <div className="p-3 sm:px-6 sm:py-4">
        <p className="eyebrow text-clay">
          {t(`places.${scene.place}`)} · <MatchDate date={scene.details.date} style="short" />
        </p>
        <h1 ref={title} tabIndex={-1} className="mb-3 text-3xl outline-none">
          {line("title")}
        </h1>
        <Script key={scene.serial} scene={scene} kit={club.kit} line={line} />
      </div>
      <div
        ref={foot}
        tabIndex={-1}
        className="flex flex-col gap-2.5 rounded-b-sm border-t-2 border-dashed border-edge bg-sunken p-3 outline-none sm:px-6 sm:py-4"
      >
        <ErrorNotice>{(choose.error ?? skip.error)?.message}</ErrorNotice>
        {scene.choices.length === 0 ? (
          <div className="self-end">{children}</div>
        ) : (
          <>
            <Answers
              scene={scene}
              line={line}
              sent={choose.isPending ? choose.variables.choice : undefined}
              onAnswer={answer}
            />
            <Button
              variant="ghost"
              size="sm"
              className="self-end"
              busy={skip.isPending}
              onClick={() => skip.mutate({})}
            >
              {t("skip")}
            </Button>
          </>
        )}
      </div>
    </Panel>
  );
}

export function SceneScreen({ stories, club }: Pick<PlayProps, "stories" | "club">): ReactNode {
  const t = useTranslations("scene");
  /** The scene last answered here. Its reply stays on stage until the coach has read it. */
  const [reading, setReading] = useState<number>();
  return (
    <Loaded query={useGameQuery("scene.current")}>
      {({ scene: waiting, finished }) => {
        const scene = finished && (finished.serial === reading || !waiting) ? finished : waiting;
        if (!scene) {
          return (
            <EmptyState icon="chat" title={t("empty.title")} action={<ContinueButton />}>
              {t("empty.text")}
            </EmptyState>
          );
        }
        return (
          <Play
            scene={scene}
            stories={stories}
            club={club}
            onAnswer={(choice) => setReading(choice === "end" ? undefined : scene.serial)}
          >
            {waiting ? (
              <Button variant="sun" icon="next" onClick={() => setReading(undefined)}>
                {t("next")}
              </Button>
            ) : (
              <ContinueButton />
            )}
          </Play>
        );
      }}
    </Loaded>
  );
}
