import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { CastPortrait } from "@/components/scenes/cast-portrait";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { Explain } from "@/components/ui/explain";
import { Stars } from "@/components/ui/stars";
import { toastError } from "@/components/ui/toast";
import type { PaidPost } from "@/lib/career/rules/books/balance";
import { CAST } from "@/lib/career/rules/scenes/cast";
import { useEuros } from "./use-euros";
import type { Overview } from "./views";

type Member = Overview["staff"][number];

const SKILL_A_STAR = 20;
const ACTIONS = { vacant: "hire", hired: "letGo", leaving: "keep" } as const;
const TONES = { vacant: "neutral", hired: "pine", leaving: "ochre" } as const;

function Contract({
  post,
  status,
  wage,
  left,
}: Pick<Member, "status" | "wage"> & { post: PaidPost; left: number }): ReactNode {
  const [t, euros] = [useTranslations("books.staff"), useEuros()];
  const setStaff = useCommand("books.setStaff");
  const [name, action] = [CAST[post], t(ACTIONS[status])];
  const send = (): void => setStaff.mutate({ post, hired: status !== "hired" }, { onError: toastError });
  const overspends = status === "vacant" && wage > left;
  const button = (
    <Button
      size="sm"
      variant={status === "hired" ? "secondary" : "primary"}
      aria-label={t("action", { action, name })}
      busy={setStaff.isPending}
      onClick={overspends ? undefined : send}
    >
      {action}
    </Button>
  );
  if (!overspends) return button;
  return (
    <Confirm
      danger
      trigger={button}
      title={t("overTitle")}
      description={t("overText", { name, short: euros(wage - left) })}
      confirmLabel={action}
      onConfirm={send}
    />
  );
}

export function Staff({ staff, budget }: Overview): ReactNode {
  const [t, jobs, euros] = [useTranslations("books.staff"), useTranslations("scene.cast"), useEuros()];
  return (
    <section>
      <h2 className="mb-3 text-2xl">{t("title")}</h2>
      <ul className="grid grid-cols-2 gap-4 lg:grid-cols-4">
        {staff.map(({ post, skill, status, wage, worth }) => (
          <li
            key={post}
            className={clsx("flex flex-col", status === "vacant" ? "sticker-gap p-0.5" : "sticker bg-card")}
          >
            <div
              className={clsx("flex justify-center pt-2", status === "vacant" ? "grayscale" : "halftone bg-sea-soft")}
            >
              <CastPortrait id={post} scale={3} />
            </div>
            <h3
              className={clsx("px-1 py-1 text-center text-lg", status === "vacant" ? "bg-line" : "bg-tile text-cream")}
            >
              {CAST[post]}
            </h3>
            <div className="flex grow flex-col items-start gap-1.5 p-2 text-sm sm:p-3">
              <p className="flex w-full flex-wrap items-center justify-between">
                <span className="eyebrow text-clay">{jobs(post)}</span>
                <Explain plain text={t("skill", { skill })}>
                  <Stars value={skill / SKILL_A_STAR} />
                </Explain>
              </p>
              <p className="grow">{t(`worth.${post}`, { worth })}</p>
              <Badge tone={TONES[status]} className="whitespace-normal!">
                {t(status)}
              </Badge>
              <div className="flex min-h-9 w-full flex-wrap items-center justify-between gap-2">
                <strong>{wage > 0 ? t("wage", { wage: euros(wage) }) : t("unpaid")}</strong>
                {post !== "delegate" && <Contract post={post} status={status} wage={wage} left={budget.left} />}
              </div>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
