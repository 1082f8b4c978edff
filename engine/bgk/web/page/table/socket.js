// The socket to the server. It dials again until the server is back, or says that the table is gone.

import { words } from "../words.js";

// In seconds without a word from the server. A hung one keeps its socket open, so only a question finds it out.
const ASK_AFTER = 2, WARN_AFTER = 5, REDIAL_AFTER = 20;

export function dial(key, { onMessage, onLost, onHung }) {
  let socket, delay = 200, isGone = false;
  let quiet = null; // seconds, once this socket has been heard

  function connect() {
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/socket/${key}?lang=${encodeURIComponent(words.code)}`);
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      delay = 200;
      if (quiet >= WARN_AFTER) onHung(false);
      quiet = 0;
      isGone ||= message.type === "gone";
      if (message.type !== "pong") onMessage(message);
    };
    socket.onclose = () => {
      quiet = null;
      if (isGone) return;
      onLost();
      setTimeout(connect, delay);
      delay = Math.min(delay * 2, 3000);
    };
  }

  function send(message) {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  // Ticks are counted, not timed, so that a page that was asleep does not blame the server.
  setInterval(() => {
    if (quiet === null) return;
    quiet += 1;
    if (quiet === ASK_AFTER) send({ type: "ping" });
    if (quiet === WARN_AFTER) onHung(true);
    if (quiet < REDIAL_AFTER) return;
    const giveUp = socket.onclose;
    socket.onclose = socket.onmessage = null;
    socket.close();
    giveUp();
  }, 1000);

  connect();
  return send;
}
