/** The `meta` tag that marks the page of a server that has rooms. */
export const ONLINE_TAG = 'long-odds-online';
