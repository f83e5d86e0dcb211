// What only a browser can do: the visitor's token, choosing and saving files, the clipboard and scrolling.
window.wearwhy = (() => {
  const MOST_MEGABYTES = __MEGABYTES__;
  const GRADIOS_OWN = /^(__|view$)/;
  const queues = {};
  const chosen = {};

  function token() {
    const fresh = [...crypto.getRandomValues(new Uint8Array(24))].map((n) => n.toString(16).padStart(2, "0")).join("");
    try {
      if (!/^[0-9a-f]{48}$/.test(localStorage.getItem("wearwhy-token"))) localStorage.setItem("wearwhy-token", fresh);
      return localStorage.getItem("wearwhy-token");
    } catch {
      return tokenInCookie(fresh);
    }
  }

  // A browser that blocks storage in another site's iframe still allows a partitioned cookie.
  function tokenInCookie(fresh) {
    try {
      const kept = document.cookie.match(/(?:^|; )__Host-wearwhy=([0-9a-f]{48})/)?.[1] ?? fresh;
      document.cookie = `__Host-wearwhy=${kept}; Path=/; Secure; SameSite=None; Partitioned; Max-Age=${30 * 86400}`;
      return kept;
    } catch {
      return fresh; // The closet lasts as long as the page.
    }
  }

  // In another site's frame Safari forgets the closet on quitting, and notices cannot stay on the screen.
  function offerDirectAddress(href) {
    if (window.top === window.self) return;
    const textContent = "Open Wearwhy in its own tab before you add clothes: inside this frame, a browser may forget them.";
    document.body.prepend(Object.assign(document.createElement("a"), { id: "direct", href, target: "_blank", textContent }));
  }

  function arrive() {
    const who = `${token()} ${Intl.DateTimeFormat().resolvedOptions().timeZone ?? ""}`;
    const link = new URLSearchParams(location.search);
    const asked = link.toString();
    offerDirectAddress(location.href);
    // A link is followed once, so that a reload carries on the conversation.
    for (const name of [...link.keys()]) if (!GRADIOS_OWN.test(name)) link.delete(name);
    history.replaceState(null, "", `${location.pathname}${link.size ? "?" : ""}${link}`);
    return [who, who, asked];
  }

  function base64(file) {
    return new Promise((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
      reader.onerror = reject;
      reader.readAsDataURL(file);
    });
  }

  function pick(accept, multiple, capture) {
    return new Promise((resolve) => {
      const input = Object.assign(document.createElement("input"), { type: "file", accept, multiple });
      if (capture) input.setAttribute("capture", "environment");
      input.onchange = input.oncancel = () => resolve([...input.files]);
      input.click();
    });
  }

  // Files go one to an event: each button has a queue, and is clicked again until that is empty.
  async function choose(button, accept, multiple) {
    if (!queues[button]?.length) {
      queues[button] = await pick(accept, multiple, button === "camera");
      showProgress(queues[button].length);
    }
    chosen[button] = queues[button].shift();
    return again(button);
  }

  async function again(button) {
    const file = chosen[button];
    if (!file) return "";
    document.getElementById(button).dataset.left = queues[button].length || "";
    const fits = file.size <= MOST_MEGABYTES * 1024 * 1024;
    return JSON.stringify([file.name, fits ? await base64(file) : null]);
  }

  function showProgress(files) {
    document.getElementById("sending")?.remove();
    if (files < 2) return;
    document.body.append(Object.assign(document.createElement("progress"), { id: "sending", max: files, value: 0, ariaLabel: "Files read" }));
  }

  // A file that the server was too busy for goes back in the queue.
  function next(button) {
    setTimeout(async () => {
      const left = queues[button] ?? [];
      if (chosen[button] && document.querySelector("#notice progress")) left.unshift(chosen[button]);
      const bar = document.getElementById("sending");
      if (bar) bar.value = bar.max - left.length;
      if (left.length) await pause(); // Any click closes the cell that is being typed in.
      if (left.length) document.getElementById(button).click();
      else bar?.remove();
    }, 50);
  }

  function download(blob, name) {
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  }

  function save(sent) {
    if (sent) {
      const [name, data] = JSON.parse(sent);
      download(new Blob([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))]), name);
    }
    return "";
  }

  async function savePicture(selector, name) {
    const svg = document.querySelector(selector);
    if (!svg) return;
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
    await image.decode();
    const { width, height } = svg.viewBox.baseVal;
    const canvas = Object.assign(document.createElement("canvas"), { width: 1080, height: (1080 * height) / width });
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
    canvas.toBlob((blob) => download(blob, name));
  }

  async function copy(button, text) {
    const { dataset } = document.getElementById(button);
    try {
      await navigator.clipboard.writeText(text);
      dataset.left = "✓";
      setTimeout(() => (dataset.left = ""), 2000);
    } catch {
      prompt("Copy this", text);
    }
  }

  const copyLink = (query) => copy("copy", `${location.origin}${location.pathname}?${query}`);

  // The list's first line is its title.
  function copyList(text, ticks) {
    const lines = text.split("\n").map((line, at) => (ticks.includes(at - 1) ? line.replace("[ ]", "[x]") : line));
    copy("copy-trip", lines.join("\n"));
  }

  function reveal(id) {
    setTimeout(() => {
      const part = document.getElementById(id);
      const inside = part?.contains(document.activeElement);
      if (inside && document.activeElement.closest(".table-wrap, input, textarea")) return;
      const top = part?.getBoundingClientRect().top;
      if (top < 0 || top > innerHeight / 2) part.scrollIntoView({ block: "start" });
      if (inside) return;
      part?.setAttribute("tabindex", "-1");
      part?.focus({ preventScroll: true });
    }, 60);
  }

  let touched = 0;
  for (const kind of ["keydown", "pointerdown"]) {
    document.addEventListener(kind, ({ target }) => target.closest(".table-wrap") && (touched = Date.now()), true);
  }

  // Waits until nobody is typing in a table.
  async function pause() {
    while (document.querySelector(".table-wrap textarea:focus") || Date.now() - touched < 1000) {
      await new Promise((done) => setTimeout(done, 100));
    }
  }

  // By the second tap of a double tap the page may have been redrawn, and the tap would land on a new look.
  document.addEventListener("click", (event) => {
    if (event.detail > 1 && event.target.closest("button.pill, #plan") && !event.target.closest("#pager")) event.stopPropagation();
  }, true);
  document.addEventListener("click", ({ target }) => target.closest(".notice")?.classList.add("dismissed"));

  // Gradio's buttons take no ARIA attributes, so each on a shelf is named after its row as it appears.
  document.addEventListener("animationstart", ({ animationName, target }) => {
    if (animationName !== "on-shelf") return;
    for (const button of target.querySelectorAll("button")) button.setAttribute("aria-labelledby", `${button.id} ${target.id}-name`);
  });

  return { arrive, choose, again, next, save, savePicture, copyLink, copyList, reveal, pause };
})();
