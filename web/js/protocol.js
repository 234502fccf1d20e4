/**
 * What the page and Python say to each other. Python's side is knobel/screens/app.py.
 *
 * @typedef {Record<string, string | null>} Changes Storage keys without our prefix; null for one that is gone.
 *
 * @typedef {object} Writes
 * @property {Changes} changes Stored whole or not at all, unless they may wait.
 * @property {boolean} mayWait Each key stands alone, and is held in memory until there is room for it.
 *
 * @typedef {{used: number, unsaved: number, blocked: boolean, persisted: boolean}} Room As in knobel/storage/room.py.
 *
 * @typedef {object} Tap What the player did, as it was when they did it.
 * @property {string} action As knobel/widgets/actions.py writes it.
 * @property {boolean} [isQuiet] The page is not busy with it.
 * @property {boolean} [isFromTable] It came over the relay: `heard TOPIC BASE64`, `presence TOPIC DEVICE 1|0`,
 *   `signal TOPIC DEVICE TEXT`, or a `refresh` because `connected` has changed.
 * @property {string} [slot] It replaces a waiting one with the same slot.
 * @property {string} [revision] Of the game that was on screen.
 * @property {Record<string, string>} [form] Every named field.
 * @property {string} [upload] A chosen file, in base64.
 *
 * @typedef {object} Network What each request says of it.
 * @property {string} site The page's address, without query and hash.
 * @property {boolean} hasRelay
 * @property {string[]} connected The topics that are subscribed, and whose retained messages have had time to arrive.
 *
 * @typedef {object} SharedTable
 * @property {string} topic
 * @property {string} cipherKey 64 hex digits.
 * @property {string} device Letters, digits, "_" and "-".
 * @property {string | null} message In base64. The relay keeps the latest for those who come later.
 * @property {number} sendCount The message is sent when this changes, and on each new connection.
 *
 * @typedef {{topic: string, text: string}} Signal At most 256 bytes, sent once to those who are there.
 *
 * @typedef {object} View
 * @property {string} html
 * @property {string} title
 * @property {string} language
 * @property {string} theme
 * @property {string} screen
 * @property {string} meaning Changes when the main buttons do something else.
 * @property {{key: string, step: number, revision: string, over: boolean} | null} game `key` is "" unless it is stored.
 *
 * @typedef {{name: string, text: string, share: boolean, thenSend?: string}} OfferedFile The action is sent once the
 *   file has left, and not if its sharing was cancelled.
 *
 * @typedef {object} Reply
 * @property {View} view
 * @property {View | null} start The start screen, if it may have changed.
 * @property {Writes} writes To be stored before the view is painted.
 * @property {{address: string, history: string} | null} go
 * @property {OfferedFile | null} file
 * @property {number | null} next In how many milliseconds Python wants the action "proceed".
 * @property {SharedTable[]} tables Those to be connected to now. Like the signals, followed once the writes are stored.
 * @property {Signal[]} signals
 * @property {string} announce
 * @property {string} sound
 * @property {boolean} vibrate
 *
 * @typedef {object} PythonFiles What the page downloads for the worker.
 * @property {WebAssembly.Module} module The interpreter.
 * @property {Uint8Array<ArrayBuffer>} stdlib A zip.
 * @property {Uint8Array<ArrayBuffer>} app A zip.
 *
 * @typedef {object} Build What the build tells the scripts. Paths are relative to the assets folder.
 * @property {string} version
 * @property {string} pyscript
 * @property {string} pyodide
 * @property {string} interpreter
 * @property {string} engine
 * @property {string} app
 * @property {string} numpy
 * @property {number} pythonBytes
 * @property {number} numpyBytes
 */
export {};
