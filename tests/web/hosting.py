"""A host of plain files, and the copy of Pyodide that sites are exported with here."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PYODIDE = Path(__file__).parents[2] / ".ci/page/node_modules/pyodide"


class _Handler(SimpleHTTPRequestHandler):
    def end_headers(self):
        for name, value in self.server.headers.items():
            self.send_header(name, value)
        super().end_headers()

    def log_message(self, *said):
        pass


class Host(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, folder, headers=()):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=folder))
        self.folder, self.headers, self.url = folder, dict(headers), f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def handle_error(self, request, client_address):
        """A page that leaves hangs up."""

    def stop(self):
        self.shutdown()
        self.server_close()

    def __exit__(self, *fault):
        self.stop()
