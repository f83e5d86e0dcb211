// A demo keeps a backup of the visitor's closet in this browser; keepsake.py says when to take or return it.
window.keepsake = (() => {
  const QUIET_MS = 2000;
  const tap = (id) => document.getElementById(id)?.click();
  const compare = () => tap("compare-copy");
  let timer;
  let acted = false;
  let sent = false;

  // Where storage is blocked there is no copy, and the page's advice to download a backup stands.
  function stored(use) {
    return new Promise((resolve, reject) => {
      const opening = indexedDB.open("wearwhy");
      opening.onupgradeneeded = () => opening.result.createObjectStore("copy");
      opening.onerror = reject;
      opening.onsuccess = () => {
        const change = opening.result.transaction("copy", "readwrite");
        const asked = use(change.objectStore("copy"));
        change.oncomplete = () => resolve(asked.result);
        change.onabort = reject;
        opening.result.close();
      };
    }).catch(() => undefined);
  }

  async function obey(order) {
    const [verb, stamp, backup] = JSON.parse(order || "[]");
    if (verb === "send" && !sent) tap("bring-copy");
    if (verb === "download") window.wearwhy.save(await window.keepsake.file());
    if (verb) sent = verb !== "keep"; // A copy that was refused is not sent again and again.
    if (verb === "drop") await stored((copy) => copy.clear());
    if (verb === "keep") await stored((copy) => (copy.put(backup, "backup"), copy.put(stamp, "stamp")));
    return "";
  }

  // Whenever the visitor has done something and the server has gone quiet.
  new PerformanceObserver((list) => {
    if (!acted || !list.getEntries().some(({ name }) => name.includes("/run/"))) return;
    clearTimeout(timer);
    timer = setTimeout(() => (compare(), (acted = false)), QUIET_MS);
  }).observe({ type: "resource" });
  for (const kind of ["click", "keydown"]) document.addEventListener(kind, () => (acted = true), true);

  return {
    compare,
    obey,
    stamp: async () => (await stored((copy) => copy.get("stamp"))) ?? "",
    file: async () => JSON.stringify(["wearwhy-backup.zip", (await stored((copy) => copy.get("backup"))) ?? ""]),
  };
})();
