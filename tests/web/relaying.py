"""A proxy on loopback, before a test's own server. It passes on every byte, the `Host` header included."""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress


@contextmanager
def proxy(port):
    """While its `flowing` is cleared, connections stay open and nothing passes, as with a hung server."""
    flowing = threading.Event()
    flowing.set()

    def pour(source, sink):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                flowing.wait()
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", port)) as behind:
                threading.Thread(target=pour, args=(self.request, behind), daemon=True).start()
                pour(behind, self.request)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as relay:
        relay.daemon_threads, relay.flowing, relay.port = True, flowing, relay.server_address[1]
        threading.Thread(target=relay.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield relay
        finally:
            flowing.set()
            relay.shutdown()
