import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { Button } from "@/components/ui/button";
import { errorAt } from "@/components/ui/error-at";
import { TextAreaField, TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { ErrorNotice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { ALLIANCE_DESCRIPTION, ALLIANCE_NAME, ALLIANCE_TAG } from "@/lib/alliances/rules/balance";
import { Pennant } from "./pennant";
import { useWait } from "./use-wait";
import type { Standing } from "./views";

export function FoundForm({ standing }: { standing: Standing }): ReactNode {
  const t = useTranslations("alliance.found");
  const [name, setName] = useState("");
  const [tag, setTag] = useState("");
  const [description, setDescription] = useState("");
  const club = useGameQuery("club.mine").data;
  const { mutate: found, error, isPending } = useCommand("alliance.found");
  const wait = useWait(standing, "found");
  return (
    <Panel title={t("title")} icon="flag">
      <Form onSubmit={() => found({ name, tag, description })} failure={error}>
        <div className="flex items-center gap-4">
          <Pennant tag={[...tag.trim()].slice(0, ALLIANCE_TAG.max).join("")} kit={club?.kit} scale={2} />
          <p className="text-muted">{t("lead")}</p>
        </div>
        <TextField
          label={t("name")}
          required
          limit={ALLIANCE_NAME.max}
          value={name}
          onChange={(event) => setName(event.target.value)}
          error={errorAt(error, "name")}
        />
        <TextField
          label={t("tag")}
          required
          hint={t("tagHint", ALLIANCE_TAG)}
          limit={ALLIANCE_TAG.max}
          autoCapitalize="characters"
          spellCheck={false}
          value={tag}
          onChange={(event) => setTag(event.target.value)}
          error={errorAt(error, "tag")}
        />
        <TextAreaField
          label={t("description")}
          hint={t("descriptionHint")}
          limit={ALLIANCE_DESCRIPTION.max}
          value={description}
          onChange={(event) => setDescription(event.target.value)}
          error={errorAt(error, "description")}
        />
        <ErrorNotice>{errorAt(error)}</ErrorNotice>
        <Button type="submit" busy={isPending} reason={wait}>
          {t("submit")}
        </Button>
      </Form>
    </Panel>
  );
}
