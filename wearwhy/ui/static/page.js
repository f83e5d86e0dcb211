// Connects the buttons and forms inside each panel to Python, and keeps the user's place across redraws.
window.wearwhy = (() => {
  const MOST_MEGABYTES = __MEGABYTES__;
  const FOLLOW_UP_MS = 80;
  const REPLY_PATIENCE_MS = 60000;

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

  function arrive() {
    const who = `${token()} ${Intl.DateTimeFormat().resolvedOptions().timeZone ?? ""}`;
    return [who, who, location.search];
  }

  function fieldsOf(element, form) {
    const fields = Object.create(null);
    for (const one of new Set([...element.querySelectorAll("form[data-state]"), form].filter(Boolean))) {
      for (const [name, value] of new FormData(one)) if (typeof value === "string") (fields[name] ??= []).push(value);
    }
    return fields;
  }

  function base64(file) {
    return new Promise((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
      reader.onerror = reject;
      reader.readAsDataURL(file);
    });
  }

  function save(blob, name) {
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), REPLY_PATIENCE_MS);
  }

  async function savePicture(svg) {
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
    await image.decode();
    const { width, height } = svg.viewBox.baseVal;
    const canvas = Object.assign(document.createElement("canvas"), { width: width * 2, height: height * 2 });
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
    canvas.toBlob((blob) => save(blob, "wearwhy-fit-card.png"));
  }

  // What needs no server.
  const local = {
    voice(button) {
      document.body.dataset.voice = button.value;
      showVoice();
    },
    dismiss: (button) => button.closest(".notice").remove(),
    picture: (button) => savePicture(button.closest("section").querySelector("svg.fit-card")),
    async link(button) {
      const address = `${location.origin}${location.pathname}?${button.value}`;
      try {
        await navigator.clipboard.writeText(address);
        button.textContent = "Link copied";
      } catch {
        prompt("Copy this link", address);
      }
    },
  };

  function showVoice() {
    for (const button of document.querySelectorAll("[data-local=voice]")) {
      button.setAttribute("aria-pressed", button.value === (document.body.dataset.voice ?? "prose"));
    }
  }

  function wire(element, watch, trigger) {
    let place = {};
    let replied = () => {};
    let typing;
    const opened = new Map();

    function send(control, form, extra = {}) {
      const act = control.dataset.act ?? form.dataset.act;
      place = { act, value: control.value, typed: control.matches("input[type=search]") ? control : null };
      const value = control.dataset.value ?? (control.matches("button") ? control.value : "");
      const fields = fieldsOf(element, form);
      if (control.matches("select[data-value]")) fields.choice = [control.value];
      element.setAttribute("aria-busy", "true");
      trigger({ act, value, fields, leaves: "leaves" in control.dataset, ...extra });
      return new Promise((resolve) => {
        replied = resolve;
        setTimeout(resolve, "leaves" in control.dataset ? 1000 : REPLY_PATIENCE_MS);
      }).then(() => element.removeAttribute("aria-busy"));
    }

    async function upload(input) {
      const files = [...input.files];
      const control = input.cloneNode();
      const formId = input.getAttribute("form");
      const problems = [];
      input.value = "";
      for (const [done, file] of files.entries()) {
        report(`Reading ${done + 1} of ${files.length}…`, done / files.length);
        if (file.size > MOST_MEGABYTES * 1024 * 1024) {
          problems.push(`${file.name} is over the limit of ${MOST_MEGABYTES} MB.`);
          continue;
        }
        await send(control, document.getElementById(formId), { file: { name: file.name, data: await base64(file) } });
        const failure = files.length > 1 && element.querySelector(".notice.failed");
        if (failure) problems.push(failure.firstChild.textContent.trim());
      }
      report(problems.join(" "));
    }

    function report(text, fraction) {
      document.querySelector(".ww-progress")?.remove();
      if (!text) return;
      const box = Object.assign(document.createElement("div"), { className: "ww-progress", role: "status", textContent: text });
      if (fraction !== undefined) box.append(Object.assign(document.createElement("progress"), { value: fraction }));
      else for (const name of ["click", "keydown"]) document.addEventListener(name, () => box.remove(), { once: true });
      document.body.append(box);
    }

    element.addEventListener("click", (event) => {
      const button = event.target.closest("button[type=button]");
      if (button?.dataset.local) local[button.dataset.local](button);
      else if (button?.dataset.act) send(button, button.form);
    });
    element.addEventListener("submit", (event) => {
      event.preventDefault();
      send(event.submitter ?? event.target, event.target);
    });
    element.addEventListener("change", ({ target }) => {
      if (target.matches("input[type=file]")) upload(target);
      else if (target.matches("select[data-act]")) send(target, target.form);
    });
    element.addEventListener("input", ({ target }) => {
      if (!target.matches("input[type=search]")) return;
      clearTimeout(typing);
      typing = setTimeout(() => send(target, target.form), 200);
    });
    element.addEventListener("keydown", ({ key, target }) => {
      if (key === "Escape") target.closest(".editor")?.querySelector("[data-act=edit]").click();
    });
    element.addEventListener("toggle", ({ target }) => target.id && opened.set(target.id, target.open), true);
    element.addEventListener("input", ({ target }) => (place.latest = target.value));

    watch("value", () => {
      // Gradio patches the old elements, which would keep what was typed into them.
      const typed = place.typed && (place.latest ?? place.value);
      for (const form of element.querySelectorAll("form")) form.reset();
      for (const details of element.querySelectorAll("details[id]")) details.open ||= opened.get(details.id) ?? false;
      if (place.typed) element.querySelector("input[type=search]").value = typed;
      const file = element.querySelector("[data-download]");
      if (file) save(new Blob([Uint8Array.from(atob(file.dataset.bytes), (c) => c.charCodeAt(0))]), file.dataset.download);
      const spotlight = place.act && !place.typed && element.querySelector("[data-spotlight]");
      if (spotlight) spotlight.focus();
      else if (place.act && document.activeElement === document.body) {
        // The control that was used has gone, so the keyboard carries on from the result.
        const result = element.querySelector(".notice") ?? Object.assign(element.querySelector(".ww"), { tabIndex: -1 });
        result.focus({ preventScroll: true });
      }
      // The model is asked only once the outfit has been painted.
      if (element.querySelector("[data-follow-up]")) setTimeout(() => trigger({}), FOLLOW_UP_MS);
      place = {};
      showVoice();
      replied();
    });
  }

  return { arrive, wire };
})();
