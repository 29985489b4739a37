// A worker that keeps time for an online game whose tab is hidden. See `ServerLinks`.
setInterval(() => postMessage(null), 50);
