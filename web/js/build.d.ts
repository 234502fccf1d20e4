// Values that esbuild writes into the scripts.
declare const BUILD: import("./protocol.js").Build;
declare const PRECACHE: { url: string; revision: string | null; integrity: string }[];

declare module "idiomorph" {
  export const Idiomorph: { morph(element: Element, content: Element | string | null, options: object): void };
}
