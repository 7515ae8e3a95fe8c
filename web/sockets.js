// The arcade's WebSockets, by number. What they hear waits here for its next frame. A hidden tab
// gets no frames, but the browser goes on answering the server's pings, and that keeps the seat.

const sockets = new Map();
let dialled = 0;

export function dial(url) {
  const line = { messages: [], hasOpened: false, isNewlyOpen: false };
  dialled += 1;
  sockets.set(dialled, line);
  try {
    line.socket = Object.assign(new WebSocket(url), {
      binaryType: "arraybuffer",
      onopen: () => Object.assign(line, { hasOpened: true, isNewlyOpen: true }),
      onmessage: ({ data }) => line.messages.push(new Uint8Array(data)),
      // A browser tells a page no more than this.
      onclose: () => (line.cause = line.hasOpened ? "it closed the connection" : "it does not answer, or does not allow this page"),
    });
  } catch {
    line.cause = "a page that came by https can only reach a server by https";
  }
  return dialled;
}

export function send(number, message) {
  const { socket } = sockets.get(number);
  if (socket?.readyState === WebSocket.OPEN) socket.send(message);
}

export function close(number) {
  sockets.get(number).socket?.close();
  sockets.delete(number);
}

export function takeOpening(number) {
  const line = sockets.get(number);
  const { isNewlyOpen } = line;
  line.isNewlyOpen = false;
  return isNewlyOpen;
}

export const takeMessage = (number) => sockets.get(number).messages.shift();
export const cause = (number) => sockets.get(number).cause;
