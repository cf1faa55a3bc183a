interface FormError {
  readonly message: string;
  readonly field?: string | undefined;
}

/** The error to show beside a field or, with none named, under the whole form. */
export function errorAt(error: FormError | null | undefined, field?: string): string | undefined {
  return error && error.field === field ? error.message : undefined;
}
