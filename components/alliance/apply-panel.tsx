import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button, ButtonLink } from "@/components/ui/button";
import { errorAt } from "@/components/ui/error-at";
import { TextAreaField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { ErrorNotice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { APPLICATION_NOTE, MAX_MEMBERS, MAX_OPEN_APPLICATIONS } from "@/lib/alliances/rules/balance";
import { OpenApplication } from "./open-application";
import { useWait } from "./use-wait";
import type { Profile, Standing } from "./views";

interface ApplyProps {
  alliance: Profile;
  standing: Standing;
}

function ApplyForm({ alliance, standing }: ApplyProps): ReactNode {
  const t = useTranslations("alliance");
  const [note, setNote] = useState("");
  const { mutate: apply, error, isPending } = useCommand("alliance.apply");
  const reason = [
    !alliance.recruiting && t("errors.notRecruiting"),
    useWait(standing, "join"),
    alliance.members.length >= MAX_MEMBERS && t("errors.full", { max: MAX_MEMBERS }),
    standing.applications.length >= MAX_OPEN_APPLICATIONS &&
      t("errors.tooManyApplications", { max: MAX_OPEN_APPLICATIONS }),
  ].find(Boolean);
  return (
    <Form onSubmit={() => apply({ allianceId: alliance.id, note })} failure={error}>
      {!reason && (
        <TextAreaField
          label={t("apply.note")}
          hint={t("apply.noteHint")}
          limit={APPLICATION_NOTE.max}
          value={note}
          onChange={(event) => setNote(event.target.value)}
          error={errorAt(error, "note")}
        />
      )}
      <ErrorNotice>{errorAt(error)}</ErrorNotice>
      <Button type="submit" busy={isPending} reason={reason}>
        {t("apply.submit")}
      </Button>
    </Form>
  );
}

export function ApplyPanel({ alliance, standing }: ApplyProps): ReactNode {
  const t = useTranslations("alliance.apply");
  const application = standing.applications.find((open) => open.alliance.id === alliance.id);
  if (standing.alliance?.id === alliance.id) {
    return (
      <Panel title={t("yours")} icon="flag">
        <ButtonLink href="/alliance" icon="chat">
          {t("toChat")}
        </ButtonLink>
      </Panel>
    );
  }
  return (
    <Panel title={t(application ? "sent" : "title")} icon="mail">
      {application ? <OpenApplication {...application} /> : <ApplyForm alliance={alliance} standing={standing} />}
    </Panel>
  );
}
