import type { ModerationCase } from "@/lib/platform/generated/client";
import { storedHeadline } from "../rules/evidence";
import type { Matter } from "../rules/interest";

export const matterOf = (found: Pick<ModerationCase, "accountIds" | "allianceIds" | "headline">): Matter => ({
  ...found,
  ruledById: storedHeadline.parse(found.headline).appealed?.moderatorId,
});
