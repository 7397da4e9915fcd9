// IndexedDB, for edits that are too large for localStorage.
let opening;

function database() {
  opening ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("dungeon-outbox", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("edits");
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  return opening;
}

async function transact(mode, action) {
  const transaction = (await database()).transaction("edits", mode);
  const request = action(transaction.objectStore("edits"));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

export const put = (key, edit) => transact("readwrite", (edits) => edits.put(edit, key));
export const get = (key) => transact("readonly", (edits) => edits.get(key)).catch(() => undefined);
export const remove = (key) => transact("readwrite", (edits) => edits.delete(key)).catch(() => {});
