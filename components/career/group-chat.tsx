import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Portrait } from "@/components/art/portrait";
import { AbsenceBadge } from "@/components/squad/absence-badge";
import { ConcernBadge } from "@/components/squad/concern-badge";
import { tintOf } from "@/components/squad/lines";
import { PlayerSheet } from "@/components/squad/player-sheet";
import { Badge } from "@/components/ui/badge";
import { Panel } from "@/components/ui/panel";
import { outcomeFor } from "@/lib/career/rules/form";
import { groupChat, type Post } from "@/lib/career/rules/group-chat";
import type { View } from "@/lib/game/types";
import { seededRandom } from "@/lib/platform/rules/random";
import { middleOf } from "@/lib/squad/rules/balance";
import { fullName } from "@/lib/squad/rules/names";
import { ownFixtures, type League, type Next } from "./views";

/** The plain fact behind the joke. */
function Fact({ player, topic }: Post): ReactNode {
  const t = useTranslations("squad");
  if (!topic) return <span className="text-muted">{t(`personalities.${player.personality}.name`)}</span>;
  if (topic === "injured" || topic === "away" || topic === "banned") return <AbsenceBadge life={player.life} />;
  if (topic === "onTrial") return <Badge tone="ochre">{t("onTrial")}</Badge>;
  return <ConcernBadge concern={topic} />;
}

interface GroupChatProps {
  next: Next;
  league: League;
  squad: View<"squad.players">;
}

export function GroupChat({ next, league, squad: { players, kit } }: GroupChatProps): ReactNode {
  const t = useTranslations("groupChat");
  const last = ownFixtures(league).findLast(({ result }) => result)?.result;
  const week = { after: last ? outcomeFor(league.clubId, last) : "summer", level: middleOf(next.division) } as const;
  const posts = groupChat(players, week, seededRandom(league.clubId, next.week));
  return (
    <Panel icon="chat" title={t("title")} className="min-w-0 lg:col-span-2">
      <ul className="grid gap-x-4 gap-y-3 sm:grid-cols-2">
        {posts.map((post) => {
          const { player } = post;
          return (
            <li key={player.id} className="flex items-start gap-2">
              <span
                className={clsx("flex shrink-0 rounded-sm border-2 border-edge px-0.5 pt-1", tintOf(player.position))}
              >
                <Portrait playerId={player.id} kit={kit} />
              </span>
              <div className="min-w-0 rounded-md rounded-tl-none bg-sunken px-2.5 pb-1.5 text-sm">
                <p className="flex flex-wrap items-center gap-x-2 text-xs">
                  <PlayerSheet
                    playerId={player.id}
                    trigger={
                      <button type="button" className="link min-h-7 text-left text-sm wrap-anywhere">
                        {fullName(player)}
                      </button>
                    }
                  />
                  <Fact {...post} />
                </p>
                <p className="leading-snug">
                  {post.topic
                    ? t(`topics.${post.topic}.${post.wording}`)
                    : t(`banter.${player.personality}.${post.after}`)}
                </p>
              </div>
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
