/** Where the app is published. It may be under any path, so no address in it starts with a slash. */

/** The address of one of the app's own files or pages, such as "tabletop/". Every script is built into `static/`. */
export const siteUrl = (path = "") => new URL(`../${path}`, import.meta.url).href;

/** Whether `umpire site` wrote this page. Its host then has no API and no desk. */
export const isStaticCopy = () => document.documentElement.hasAttribute("data-static");
