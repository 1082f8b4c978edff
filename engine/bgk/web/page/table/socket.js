// The socket to the server. It dials again until the server is back, or says that the table is gone.

import { words } from "../words.js";

export function dial(key, { onMessage, onLost }) {
  let socket, delay = 200, isGone = false;

  function connect() {
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/socket/${key}?lang=${encodeURIComponent(words.code)}`);
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      delay = 200;
      isGone ||= message.type === "gone";
      onMessage(message);
    };
    socket.onclose = () => {
      if (isGone) return;
      onLost();
      setTimeout(connect, delay);
      delay = Math.min(delay * 2, 3000);
    };
  }

  connect();
  return (message) => {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  };
}
