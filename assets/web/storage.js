// Keeps the player's files in the browser's database, which all of the site's tabs share.

const FILES = "files";
const STAMP = "stamp"; // It changes with each write, so that a tab can tell when another has written.

export class Storage {
  /**
   * @param {string} name
   * @param {import("./types").Host} host
   */
  constructor(name, host) {
    this.name = name;
    this.host = host;
    /** @type {IDBDatabase | null} */
    this.database = null;
    /** @type {unknown} */
    this.stamp = undefined;
  }

  /**
   * Does something to the files, and stores what it changes. No other tab can write in the meantime.
   * It is done even if nothing can be stored, and what it changes is then stored with the next that can be.
   * @param {() => void} action must not throw
   * @returns {Promise<"" | "full" | "forbidden">} why the changes are not stored
   */
  async change(action) {
    let done = false;
    try {
      await this.inTransaction(() => {
        done = true;
        action();
      });
      this.host.mark_copied();
      return "";
    } catch (error) {
      this.database?.close();
      this.database = null;
      if (!done) action();
      return /** @type {Error | null} */ (error)?.name === "QuotaExceededError" ? "full" : "forbidden";
    }
  }

  /** @param {() => void} action */
  async inTransaction(action) {
    const database = (this.database ??= await this.open());
    const transaction = database.transaction(FILES, "readwrite");
    const files = transaction.objectStore(FILES);
    const finished = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const write = async () => {
      let stamp = await answerTo(files.get(STAMP));
      if (stamp !== this.stamp) {
        const [names, contents] = await Promise.all([answerTo(files.getAllKeys()), answerTo(files.getAll())]);
        const stored = names.map((name, index) => [name, contents[index]]).filter(([name]) => name !== STAMP);
        this.host.take_in(JSON.stringify(Object.fromEntries(stored)));
        this.stamp = stamp;
      }
      action();
      const changes = Object.entries(JSON.parse(this.host.changes()));
      try {
        for (const [name, content] of changes) content ? files.put(content, name) : files.delete(name);
        if (changes.length) files.put((stamp = Math.random()), STAMP);
      } catch (error) {
        transaction.abort();
        throw error;
      }
      return stamp;
    };
    [this.stamp] = await Promise.all([write(), finished]);
  }

  async open() {
    const request = indexedDB.open(this.name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(FILES);
    const database = await answerTo(request);
    database.onclose = database.onversionchange = () => {
      database.close();
      this.database = null;
    };
    return database;
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
