import type { GameServer } from "@/tools/game-server";
import type { Person } from "../harness";
import { visit } from "./camera";

/** `jarl` and `member` share an alliance. The third club trades with both from outside. */
export async function market(server: GameServer, jarl: Person, member: Person, outsider: Person) {
  const offer = (by: Person, form: string, gives: string, giveAmount: number, asks: string, askAmount: number) =>
    by.command("market.offer", { form, gives, giveAmount, asks, askAmount, openToBadNames: true });

  await jarl.command("market.accept", await offer(member, "handshake", "coffee", 120, "corn", 100));
  await member.command("market.accept", await offer(jarl, "handshake", "turkey", 90, "coffee", 80));
  await jarl.command("market.accept", await offer(outsider, "handshake", "turkey", 150, "gold", 200));
  await jarl.command("law.set", { law: "judge" });
  await server.sql(`UPDATE "TradeLaw" SET "from" = "from" - 86400000`, []);
  await member.command("market.snatch", await offer(jarl, "handshake", "gold", 240, "corn", 200));
  const { trades } = await jarl.query("market.history");
  await jarl.command("law.accuse", { tradeId: trades[0].id, text: "That was the money for the new nets." });

  await offer(outsider, "sealed", "coffee", 300, "corn", 360);
  await offer(member, "handshake", "turkey", 800, "gold", 500);
  await offer(jarl, "sealed", "corn", 200, "gold", 450);
  await visit(jarl.page, {
    market: "/trade/market",
    "trade-history": "/trade/history",
    "own-reputation": "/trade/reputation",
    reputation: `/trade/reputation/${member.clubId}`,
    "alliance-law": "/alliance/law",
    "office-law": "/alliance/office/law",
  });
}
