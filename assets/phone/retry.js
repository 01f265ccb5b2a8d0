// Loads the page anew if one of its files fails or hangs. The server puts this inside the index.

{
  const PATIENCE_MS = 15000;
  const RETRY_MS = 2000;
  let retrying = false;

  // A reload while the game is out of reach would end on the browser's own error page.
  const reloadWhenReachable = async () => {
    const abort = new AbortController();
    setTimeout(() => abort.abort(), PATIENCE_MS / 3);
    const response = await fetch("/assets/setup.json", { signal: abort.signal }).catch(() => null);
    if (response?.ok) location.reload();
    else setTimeout(reloadWhenReachable, RETRY_MS);
  };

  const retry = () => {
    if (!retrying) setTimeout(reloadWhenReachable, RETRY_MS);
    retrying = true;
  };

  // A file that fails tells only its own element, so the window must listen on the way down.
  addEventListener("error", (event) => event.target !== window && retry(), true);
  addEventListener("loadfailed", retry);
  setTimeout(() => document.getElementById("loading")?.hidden || retry(), PATIENCE_MS);
}
