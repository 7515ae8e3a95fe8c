// The files in IndexedDB. A change is a path with its bytes, or with null for a removal.

const STORE = "files";
let connection;

const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect() {
  const opening = indexedDB.open("pentacade", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const opened = await answer(opening);
  // Safari may close it while the page is in the background.
  opened.onclose = () => (connection = undefined);
  return (connection = opened);
}

export async function readAll() {
  const store = (connection ?? (await connect())).transaction(STORE).objectStore(STORE);
  const [paths, contents] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
  return new Map(paths.map((path, index) => [path, contents[index]]));
}

/** Makes all of the changes, or none. */
export async function commit(changes) {
  const transaction = (connection ?? (await connect())).transaction(STORE, "readwrite");
  const store = transaction.objectStore(STORE);
  try {
    for (const [path, bytes] of changes) bytes ? store.put(bytes, path) : store.delete(path);
    transaction.commit();
  } catch (error) {
    transaction.abort();
    throw error;
  }
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}
