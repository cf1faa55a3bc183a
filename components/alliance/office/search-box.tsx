import type { ReactNode } from "react";
import { TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";

interface SearchBoxProps {
  label: string;
  value: string;
  onChange: (typed: string) => void;
}

/** The list below it follows as one types. */
export function SearchBox({ label, value, onChange }: SearchBoxProps): ReactNode {
  return (
    <Form onSubmit={() => onChange(value.trim())} className="border-b-2 border-dotted p-3 sm:px-4">
      <TextField type="search" label={label} value={value} onChange={(event) => onChange(event.target.value)} />
    </Form>
  );
}
