/** Hears this site's other tabs, and gives a function that tells them. */
export function joinTabs<News = void>(name: string, hear: (news: News) => void): (news: News) => void {
  try {
    const channel = new BroadcastChannel(name);
    channel.addEventListener('message', ({ data }) => hear(data as News));
    return (news) => channel.postMessage(news);
  } catch {
    // Firefox refuses a channel where storage is denied, and this tab is then on its own.
    return () => {};
  }
}

/** Of the tabs that ask under one name, one does the work, and another takes over when it closes. */
export function inOneTab(name: string, work: () => void): void {
  const hold = (): Promise<never> => {
    work();
    return new Promise(() => {});
  };
  // Locks are absent outside secure contexts, and refused where storage is denied. Each tab then works for itself.
  if ('locks' in navigator) navigator.locks.request(name, hold).catch(work);
  else work();
}
