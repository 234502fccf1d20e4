/** The PyScript worker. Its failures are silent, so everything here has a deadline. */

/** @import {Parts, PythonFiles, Reply} from "./protocol.js" */
import { setDeadline } from "./deadline.js";
import { Failure } from "./delivery.js";
import { downloadModule, downloadPack } from "./download.js";
import { mendStart } from "./failed-start.js";
import { withChanges } from "./parts.js";
import { loadPyScript } from "./pyscript.js";

const START_SILENCE_MS = 45_000;
const REPLY_MS = 6_000;
const REPLY_MS_PER_KILOBYTE = 10;

export { Failure };

/** @param {string} path */
const asset = (path) => new URL(path, import.meta.url).href;

/** @type {Promise<any> | undefined} */
let pyscript;

export class Engine {
  /** @type {any} */
  #worker;
  #script = document.createElement("script");
  #stopped = false;
  oddsReady = false;
  #pythonBytes = 0;
  #numpyBytes = 0;
  #cancelDeadline = () => {};
  /** @type {Promise<never> | undefined} */
  #failure;
  /** @type {Promise<Uint8Array> | undefined} */
  #numpy;
  /** @type {Set<(error: unknown) => void>} */
  #waiting = new Set();
  /** @type {Parts} Of the last reply, whether or not it was painted. */
  #parts = {};

  /**
   * @param {(share: number) => void} onProgress Of the bytes to download.
   * @param {(error: unknown) => void} onDeath
   */
  constructor(onProgress, onDeath) {
    this.onProgress = onProgress;
    this.onDeath = onDeath;
    this.python = this.#unlessStopped(this.#start());
  }

  async #start() {
    if (typeof WebAssembly !== "object") throw new Failure("no-wasm");
    if (typeof DecompressionStream !== "function") throw new Failure("old-browser");
    this.#progress();
    pyscript ??= loadPyScript(asset(BUILD.pyscript), asset(BUILD.interpreter));
    const { hooks } = await pyscript.catch((/** @type {unknown} */ error) => this.#fail(error));
    this.#worker = await new Promise((resolve) => {
      hooks.main.onWorker.clear();
      hooks.main.onWorker.add((/** @type {unknown} */ _, /** @type {Worker} */ worker) => resolve(worker));
      Object.assign(this.#script, { type: "py", src: asset(BUILD.engine) }).setAttribute("worker", "");
      document.head.append(this.#script);
    });
    const files = this.#fetchPython().catch((error) => {
      this.#fail(error).catch(this.onDeath);
      return null;
    });
    this.#worker.addEventListener("message", (/** @type {MessageEvent} */ { data }) => this.#hear(data, files));
    this.#worker.addEventListener("error", (/** @type {ErrorEvent} */ event) => this.onDeath(event.message));
    // A worker script that is missing shows only as a promise that PyScript leaves unhandled.
    const onUnhandled = (/** @type {PromiseRejectionEvent} */ { reason }) => this.#fail(reason).catch(this.onDeath);
    addEventListener("unhandledrejection", onUnhandled);
    await this.#worker.ready.catch((/** @type {unknown} */ error) => this.#fail(error));
    removeEventListener("unhandledrejection", onUnhandled);
  }

  /**
   * @param {unknown} error What went wrong at the start, which seldom tells why.
   * @returns {Promise<never>} Rejects with the cause.
   */
  #fail(error) {
    if (this.#stopped) return Promise.reject(error);
    console.warn(error);
    this.#failure ??= mendStart(error instanceof WebAssembly.CompileError ? "no-wasm" : "no-start");
    return this.#failure;
  }

  /**
   * @param {{sendFilesTo?: MessagePort, failed?: boolean}} news From interpreter.js.
   * @param {Promise<PythonFiles | null>} files
   */
  async #hear({ sendFilesTo, failed }, files) {
    if (failed) this.#fail(new Error("Pyodide could not be imported")).catch(this.onDeath);
    const all = await files;
    if (all) sendFilesTo?.postMessage(all, [all.stdlib.buffer, all.app.buffer]);
  }

  /** @returns {Promise<PythonFiles>} The page does this while the worker reads its scripts. */
  async #fetchPython() {
    const count = (/** @type {number} */ bytes) => {
      this.#pythonBytes += bytes;
      this.#progress();
    };
    const [module, stdlib, app] = await Promise.all([
      downloadModule(asset(`${BUILD.pyodide}pyodide.asm.wasm`), count),
      downloadPack(asset(`${BUILD.pyodide}python_stdlib.pack`), count),
      downloadPack(asset(BUILD.app), count),
    ]);
    // Python has had the line to itself. numpy comes down while it starts.
    this.#fetchNumpy().catch(() => {});
    return { module, stdlib, app };
  }

  #fetchNumpy() {
    this.#numpy ??= downloadPack(asset(BUILD.numpy), (bytes) => {
      this.#numpyBytes += bytes;
      this.#progress();
    });
    return this.#numpy;
  }

  #progress() {
    if (this.#stopped) return;
    const share = (this.#pythonBytes + this.#numpyBytes) / (BUILD.pythonBytes + BUILD.numpyBytes);
    const giveUp = () => this.onDeath(new Failure(share < 1 ? "download-failed" : "no-start"));
    this.#cancelDeadline();
    this.#cancelDeadline = setDeadline(START_SILENCE_MS, giveUp);
    this.onProgress(share);
  }

  async loadOdds() {
    const numpy = this.#fetchNumpy().catch((/** @type {unknown} */ error) => this.#fail(error));
    await this.#unlessStopped(numpy.then((bytes) => this.#worker.sync.load_odds(bytes)));
    this.#cancelDeadline();
    this.#numpy = undefined;
    this.oddsReady = true;
  }

  /**
   * @param {object} request
   * @returns {Promise<Reply>}
   */
  async handle(request) {
    const text = JSON.stringify(request);
    const allowed = (this.oddsReady ? REPLY_MS : START_SILENCE_MS) + (REPLY_MS_PER_KILOBYTE * text.length) / 1000;
    const cancelDeadline = setDeadline(allowed, () => this.onDeath(new Error("Python does not answer")));
    try {
      const reply = JSON.parse(await this.#unlessStopped(this.#worker.sync.handle(text)));
      this.#parts = withChanges(this.#parts, reply.view.parts);
      return { ...reply, view: { ...reply.view, parts: this.#parts } };
    } finally {
      cancelDeadline();
    }
  }

  /** @returns {boolean} Whether it was still running. */
  stop() {
    if (this.#stopped) return false;
    this.#stopped = true;
    this.#cancelDeadline();
    this.#worker?.terminate();
    this.#script.remove();
    for (const reject of this.#waiting) reject(new Error("The worker was stopped"));
    return true;
  }

  /**
   * A call to a terminated worker never settles by itself.
   * @template T
   * @param {Promise<T>} promise
   * @returns {Promise<T>}
   */
  #unlessStopped(promise) {
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      promise.then(resolve, reject).finally(() => this.#waiting.delete(reject));
    });
  }
}
