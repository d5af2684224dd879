/** An element of web/page.html. */
export function element<Type extends HTMLElement = HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

/** Says something in a dialog, until the player closes it. */
export function tell(message: string): void {
  element("message").textContent = message;
  const dialog = element<HTMLDialogElement>("telling");
  if (!dialog.open) dialog.showModal();
}

export const openDialog = () => document.querySelector<HTMLDialogElement>("dialog[open]");
