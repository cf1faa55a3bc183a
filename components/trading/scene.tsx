import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Sitter } from "@/lib/trading/rules/tables/state";
import type { PlayerView } from "@/lib/trading/rules/tables/view";
import { drawRoom, drawTable, ROOM } from "./art/bar";
import { FAR_PLACES, PLACES, variables } from "./places";
import styles from "./scene.module.css";
import { Coach, Seat } from "./seat";
import { Sprite } from "./sprite";

const BACKDROP = drawRoom(FAR_PLACES.map((place) => PLACES[place].x));
const TABLE = drawTable();

interface SceneProps {
  players: readonly (Sitter | PlayerView)[];
  viewerId: string;
  isShaken?: boolean;
  /** Whatever happens above the table. */
  children?: ReactNode;
}

/** The table in the club bar, seen from the viewer's chair. */
export function Scene({ players, viewerId, isShaken, children }: SceneProps): ReactNode {
  const t = useTranslations("table.seat");
  const [left, right, third] = players.filter(({ id }) => id !== viewerId);
  const near = players.find(({ id }) => id === viewerId) ?? third;
  return (
    <div
      className={clsx(styles.frame, "w-full rounded-md border-2 border-edge bg-night shadow-print")}
      style={variables({ "--room-width": ROOM.width, "--room-height": ROOM.height })}
    >
      <div className={clsx(styles.room, isShaken && styles.shaken)}>
        <Sprite pixels={BACKDROP} className="absolute" />
        {left && <Coach club={left} place="left" />}
        {right && <Coach club={right} place="right" />}
        <Sprite pixels={TABLE} className="absolute" />
        {players.length > 0 && (
          <ul aria-label={t("seats")}>
            <Seat place="near" player={near} isViewer={near?.id === viewerId} />
            <Seat place="left" player={left} />
            <Seat place="right" player={right} />
          </ul>
        )}
        {children}
      </div>
    </div>
  );
}
