/** A ref for an element that takes the focus as it appears, without scrolling to it. */
export const takeFocus = (element: HTMLElement | null): void => element?.focus({ preventScroll: true });
