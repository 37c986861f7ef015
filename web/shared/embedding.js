/** Whether this is a table inside someone else's page, where nothing of the visitor's is touched. */
export const IS_EMBEDDED = new URLSearchParams(location.search).has("embed");
