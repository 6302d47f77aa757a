"""A bad Wi-Fi, on loopback, between a client and a test's own server."""

import socket
import socketserver
import threading
from contextlib import suppress


class Network(socketserver.ThreadingTCPServer):
    """Passes connections on to `port`, until it is told to lose what they carry."""

    daemon_threads, block_on_close = True, False

    def __init__(self, port, host="127.0.0.1"):
        super().__init__(("127.0.0.1", 0), None)
        self.url = f"http://127.0.0.1:{self.server_address[1]}/"
        self.refuses_websockets = False
        self.flowing = threading.Event()  # clear it, and everything stalls
        self.flowing.set()
        self._target, self._websockets = (host, port), []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def lose(self, *directions):
        """The WebSockets now open swallow what goes "up" or "down", and neither end is told."""
        for losing in self._websockets:
            losing.update(directions)

    def finish_request(self, browser, _address):
        losing = set()

        def carry(source, target, direction):
            with suppress(OSError):
                while data := source.recv(65536):
                    self.flowing.wait()
                    if b"Upgrade: websocket" in data and direction == "up":
                        if self.refuses_websockets:
                            break
                        self._websockets.append(losing)
                    if direction not in losing:
                        target.sendall(data)
            with suppress(OSError):
                target.shutdown(socket.SHUT_RDWR)

        with socket.create_connection(self._target) as server:
            threading.Thread(target=carry, args=(server, browser, "down"), daemon=True).start()
            carry(browser, server, "up")

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
