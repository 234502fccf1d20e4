"""A browser that lasts for all the tests of one process, and so compiles the interpreter only once.

Its tabs share a renderer, in which V8 reuses the machine code of a WebAssembly module for as long as one tab holds it.
So it pays to let V8 optimise that code. Every `Host` is a new origin, so the tabs share nothing that is stored.
"""

from contextlib import contextmanager

from e2e.host import BLANK

ONE_RENDERER = "--process-per-site"
HOLD_THE_INTERPRETER = "async (url) => { window.interpreter = await WebAssembly.compileStreaming(fetch(url)) }"
# Says that it has every file, where the real one would fetch and keep them all.
IDLE_SERVICE_WORKER = """if (navigator.serviceWorker) {
    const workers = navigator.serviceWorker, active = Object.assign(new EventTarget(), {state: 'activated'});
    const report = () => Object.assign(new Event('message'), {source: active, data: {complete: true}});
    active.postMessage = () => workers.dispatchEvent(report());
    workers.register = async () => Object.assign(new EventTarget(), {active, update: async () => {}});
}"""


class WarmBrowser:
    def __init__(self, context, host):
        self._context, self._host, self._holder = context, host, context.pages[0]
        self._holder.goto(host.url + BLANK)
        self._holder.evaluate(
            HOLD_THE_INTERPRETER, next(host.folder.rglob("*.wasm")).relative_to(host.folder).as_posix()
        )
        self._devtools = context.new_cdp_session(self._holder)
        self._devtools.send("ServiceWorker.enable")

    def new_page(self, service_worker=False, motion=False):
        # A tab that began at about:blank would get a renderer of its own first.
        with self._context.expect_page(timeout=60_000) as opened:
            self._devtools.send("Target.createTarget", {"url": self._host.url + BLANK})
        page = opened.value
        page.wait_for_url(self._host.url + BLANK)
        if motion:
            page.emulate_media(reduced_motion="no-preference")
        if not service_worker:
            page.add_init_script(IDLE_SERVICE_WORKER)
        return page

    @contextmanager
    def tidied_afterwards(self):
        earlier = self._context.pages
        yield
        for page in self._context.pages:
            if page not in earlier:
                page.close()
        # This returns at once. Clearing the origin's data waits for its service worker, and can do so for ever.
        for worker in self._context.service_workers:
            self._devtools.send("ServiceWorker.unregister", {"scopeURL": worker.url.removesuffix("sw.js")})
        self._context.clear_permissions()
