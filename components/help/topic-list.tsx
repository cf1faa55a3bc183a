import type { ReactNode } from "react";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { LinkProgress } from "@/components/ui/link-progress";
import { TOPICS, type Group, type TopicId } from "@/lib/help/rules/topics";
import { helpAddress, type Help } from "./help";
import { TOPIC_ICONS } from "./looks";

export function TopicList({ help, group, except }: { help: Help; group: Group; except?: TopicId }): ReactNode {
  const topics = help.manual.filter(({ id }) => TOPICS[id].group === group && id !== except);
  return (
    <ul className="divide-y">
      {topics.map(({ id, title, lead }) => (
        <li key={id}>
          <Link href={helpAddress(help, id)} className="flex items-center gap-3 px-3 py-2 hover:bg-ochre-soft sm:px-4">
            <Icon name={TOPIC_ICONS[id]} scale={2} className="text-clay" />
            <span className="min-w-0 grow">
              <span className="block font-extrabold">{title}</span>{" "}
              <span className="block text-sm leading-snug text-muted">{lead}</span>
            </span>
            <Icon name="next" className="text-muted" />
            <LinkProgress />
          </Link>
        </li>
      ))}
    </ul>
  );
}
