import Form from "next/form";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { LONGEST_QUERY } from "@/lib/help/rules/search";
import type { Help } from "./help";

export function SearchForm({ help: { words, from }, query }: { help: Help; query?: string }): ReactNode {
  return (
    <Form action="/help" prefetch={false} role="search" className="flex w-full max-w-xl items-start gap-2">
      <TextField
        key={query}
        type="search"
        name="q"
        label={words.page.search}
        hideLabel
        placeholder={words.page.placeholder}
        defaultValue={query}
        maxLength={LONGEST_QUERY}
        className="grow"
      />
      {from && <input type="hidden" name="from" value={from} />}
      <Button type="submit" icon="search" className="shrink-0">
        {words.page.submit}
      </Button>
    </Form>
  );
}
