// What the builder writes to built.js.

export const built: {
  /** The packs that Python starts on. They change only with the code. */
  codePacks: string[];
  /** The pack of past answers, which changes each day. */
  puzzlesPack: string;
  /** The file of each shared library, by the path at which Python looks for it. */
  libraries: Record<string, string>;
  pyodide: string;
  pyodideInfo: import("pyodide").LockfileInfo;
  standardLibrary: string;
  /** Names all the code that a snapshot depends on. */
  code: string;
};
export const recorded: { target: string; body: unknown; reply: unknown }[];
export const version: string;
