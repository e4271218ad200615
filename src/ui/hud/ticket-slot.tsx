import type { FunctionComponent, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { TicketProps } from '../jobs/live-ticket.tsx';

/** A job's ticket, whose code is fetched only in a season. */
export function TicketSlot(props: TicketProps): JSX.Element | null {
  const [Ticket, setTicket] = useState<FunctionComponent<TicketProps>>();
  useEffect(
    () => void import('../jobs/live-ticket.tsx').then(({ LiveTicket }) => setTicket(() => LiveTicket)),
    [],
  );
  return Ticket ? <Ticket {...props} /> : null;
}
