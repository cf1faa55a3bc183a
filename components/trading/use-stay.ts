import { useEffect, useState } from "react";
import { useSocket } from "@/components/data/live-provider";
import type { CommandResult } from "@/lib/game/types";

type Reply = ({ ok: true } & CommandResult<"table.stay">) | { ok: false };

/**
 * Holds the seat while its page is open, and leaves it to a stand-in on going to another. Gives how far the server's
 * clock is ahead of this device's.
 */
export function useStay(isSeated: boolean, isCovered: boolean): number {
  const socket = useSocket();
  const [clockLead, setClockLead] = useState(0);

  // Being covered starts this again, so a tab that is still at the table undoes another's stepping away.
  useEffect(() => {
    if (!isSeated || !socket) return;
    function stay(): void {
      const sentAt = Date.now();
      socket?.emit("stayAtTable", {}, (reply: Reply) => {
        if (reply.ok) setClockLead(reply.now - (sentAt + Date.now()) / 2);
      });
    }
    if (socket.connected) stay();
    socket.on("connect", stay);
    return () => void socket.off("connect", stay);
  }, [socket, isSeated, isCovered]);

  useEffect(() => {
    if (isSeated) return () => void (socket?.connected && socket.emit("stepAway", {}));
  }, [socket, isSeated]);
  return clockLead;
}
