/** The service worker: one version's files, all cached before any is served. */

import { clientsClaim } from "workbox-core";
import { addPlugins, matchPrecache, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

addPlugins([
  {
    // The page has just loaded these, so they need not be fetched again. Each file's hash is checked: if the browser's
    // copy is of another version, the second try gets ours, and a half-deployed site fails to install.
    async requestWillFetch({ request }) {
      const cached = new Request(request, { cache: "force-cache" });
      const fits = request.url.includes("/assets/") || (await fetch(cached.clone()).catch(() => null));
      return fits ? cached : new Request(request, { cache: "reload" });
    },
  },
]);
// The browser keeps the machine code from earlier visits beside its own copy of the interpreter, not beside ours.
registerRoute(/\.wasm$/, async ({ request }) => {
  const own = await fetch(request.url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
  return own?.ok ? own : ((await matchPrecache(request.url)) ?? fetch(request));
});
precacheAndRoute(PRECACHE, {
  ignoreURLParametersMatching: [/.*/],
  urlManipulation: ({ url }) => (url.pathname.endsWith("/index.html") ? [new URL(".", url)] : []),
});
clientsClaim();

self.addEventListener("message", ({ data }) => {
  if (data === "take over") /** @type {any} */ (self).skipWaiting();
});
