import { useEffect, useState } from "react";
import { useSocket } from "@/components/data/live-provider";
import type { CommandResult } from "@/lib/game/types";
import { STAY_EVERY } from "@/lib/trading/rules/tables/balance";

type Reply = ({ ok: true } & CommandResult<"table.stay">) | { ok: false };

/** Keeps the table open while its page is. Gives how far the server's clock is ahead of this device's. */
export function useStay(isSeated: boolean): number {
  const socket = useSocket();
  const [clockLead, setClockLead] = useState(0);
  useEffect(() => {
    if (!isSeated) return;
    function stay(): void {
      if (!socket.connected) return;
      const sentAt = Date.now();
      socket.emit("stayAtTable", {}, (reply: Reply) => {
        if (reply.ok) setClockLead(reply.now - (sentAt + Date.now()) / 2);
      });
    }
    stay();
    socket.on("connect", stay);
    const timer = setInterval(stay, STAY_EVERY);
    return () => {
      clearInterval(timer);
      socket.off("connect", stay);
    };
  }, [socket, isSeated]);
  return clockLead;
}
