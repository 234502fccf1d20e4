/**
 * What the page and Python say to each other. Python's side is knobel/screens/app.py.
 *
 * @typedef {Record<string, string | null>} Changes Storage keys without our prefix; null for one that is gone.
 *
 * @typedef {object} Writes
 * @property {Changes} changes Stored whole or not at all, unless they may wait.
 * @property {boolean} mayWait Each key stands alone, and is held in memory until there is room for it.
 *
 * @typedef {{used: number, unsaved: number, blocked: boolean, persisted: boolean}} StorageSpace As in knobel/storage/space.py.
 *
 * @typedef {object} Tap What the player did, as it was when they did it.
 * @property {string} action As knobel/widgets/actions.py writes it.
 * @property {boolean} [isQuiet] The page is not busy with it.
 * @property {boolean} [isShownAlready] The page shows it before Python answers: typing, or a button with `data-toggles`.
 * @property {boolean} [isFromTable] It came over the relay: `signal TOPIC DEVICE TEXT`, or a `refresh` for its news.
 * @property {string} [revision] Of the game that was on screen.
 * @property {Record<string, string>} [form] Every named field.
 * @property {string} [upload] A chosen file, in base64.
 *
 * @typedef {"" | "unreachable" | "insecure" | "login" | "forbidden"} RelayTrouble Why there is no connection.
 *
 * @typedef {object} RelayNews Each request has it as `relay`, which is null on a site without one.
 * @property {RelayTrouble} trouble
 * @property {Record<string, TableView | null>} tables By topic, those that have changed. Null for one that is cut off.
 * @property {string[]} bigScreens The topics of all tables that another device has lately shown as their big screen.
 *
 * @typedef {object} TableView
 * @property {Record<string, string>} held The message that the relay keeps for each device, in base64.
 * @property {string[]} present The other devices that have the table open.
 * @property {boolean} isLate This device's message has had to be repeated.
 *
 * @typedef {object} SharedTable
 * @property {string} topic
 * @property {string} cipherKey 64 hex digits.
 * @property {string} device Letters, digits, "_" and "-".
 * @property {boolean} isAttended The others are told that this device has the table open.
 * @property {boolean} isBigScreen They are also told that it shows the table to the room.
 * @property {string | null} message In base64. It is sent again and again, until a reply no longer has it.
 * @property {string[]} clear The devices whose messages the relay is to forget.
 *
 * @typedef {{topic: string, text: string}} Signal At most 256 bytes, sent once to those who are there.
 *
 * @typedef {Record<string, string>} Parts The markup of each part of the page, by its key. See parts.js.
 *
 * @typedef {object} View
 * @property {Parts} parts Python sends only those that have changed, and engine.js adds the others.
 * @property {string} title
 * @property {string} language
 * @property {string} theme
 * @property {string} screen
 * @property {number | null} [mover] The seat whose move the main buttons make.
 * @property {boolean} [staysAwake] The display stays on even while no game is running.
 * @property {string} [layout] Changes when all of the board moves.
 * @property {string} meaning Changes when the main buttons do something else.
 * @property {{key: string, step: number, revision: string, over: boolean} | null} game `key` is "" unless it is stored.
 *
 * @typedef {{name: string, text: string, share: boolean, thenSend?: string}} OfferedFile The action is sent once the
 *   file has left, and not if its sharing was cancelled. The text of a `.png` is an SVG, as picture.js takes it.
 *
 * @typedef {object} Reply
 * @property {View} view
 * @property {View | null} start The start screen, if it may have changed.
 * @property {Writes} writes To be stored before the view is painted.
 * @property {{address: string, history: string} | null} go
 * @property {OfferedFile | null} file
 * @property {number | null} next In how many milliseconds Python wants the action "proceed".
 * @property {SharedTable[]} tables Those to follow now. Like the signals, they count once the writes are stored.
 * @property {Signal[]} signals
 * @property {string} announce
 * @property {string} sound
 * @property {number} vibrate For how many milliseconds.
 *
 * @typedef {object} PythonFiles What the page downloads for the worker.
 * @property {WebAssembly.Module} module The interpreter.
 * @property {Uint8Array<ArrayBuffer>} stdlib A zip.
 * @property {Uint8Array<ArrayBuffer>} app A zip, compressed with Zstandard.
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
