/** The service worker: one version's files, all cached before any is served. */

import { clientsClaim } from "workbox-core";
import { addPlugins, precacheAndRoute } from "workbox-precaching";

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
precacheAndRoute(PRECACHE, {
  ignoreURLParametersMatching: [/.*/],
  urlManipulation: ({ url }) => (url.pathname.endsWith("/index.html") ? [new URL(".", url)] : []),
});
clientsClaim();

self.addEventListener("message", ({ data }) => {
  if (data === "take over") /** @type {any} */ (self).skipWaiting();
});
