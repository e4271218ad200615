// A ticket in the page's address: `?ticket=2027-03-14&go=…`. It stays there, so that a reload comes back to it.

export interface TicketAddress {
  readonly day: string;
  /** A friend's. */
  readonly go?: string;
}

export function ticketInAddress(): TicketAddress {
  const query = new URLSearchParams(location.search);
  return { day: query.get('ticket')?.trim() ?? '', go: query.get('go')?.trim() || undefined };
}

export function ticketLink({ day, go }: TicketAddress): string {
  return new URL(`?${new URLSearchParams({ ticket: day, ...(go && { go }) })}`, location.href).href;
}

export function showTicketAddress(ticket: TicketAddress): void {
  const [address, renderer] = [
    new URL(ticketLink(ticket)),
    new URLSearchParams(location.search).get('renderer'),
  ];
  if (renderer) address.searchParams.set('renderer', renderer);
  history.replaceState(null, '', address);
}

export function leaveTicketAddress(): void {
  const address = new URL(location.href);
  if (address.searchParams.get('ticket') === null) return;
  for (const key of ['ticket', 'go']) address.searchParams.delete(key);
  history.replaceState(null, '', address);
}
