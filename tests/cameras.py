"""A camera on loopback that films a lamp, with a sensor's noise: as MJPEG over HTTP, or H.264 over RTSP."""

import io
import socketserver
import struct
import threading
import time
from fractions import Fraction

import av
import numpy as np
from PIL import Image, ImageDraw

SIZE, LAMP = (640, 360), (500, 80)
COLOURS = {"red": (220, 30, 30), "green": (20, 130, 30), "off": (60, 60, 60)}  # the first two are equally bright
FRAMES_A_SECOND = 10
_SDP = b"v=0\r\no=- 0 0 IN IP4 127.0.0.1\r\ns=-\r\nt=0 0\r\nm=video 0 RTP/AVP 33\r\na=control:video\r\n"


def filmed(colour, noise=6, radius=4, size=SIZE):
    picture = Image.new("RGB", size, (120, 115, 110))
    pen = ImageDraw.Draw(picture)
    pen.rectangle((380, 40, 600, 300), (50, 50, 55))
    pen.circle(LAMP, radius, COLOURS[colour])
    grain = np.random.default_rng().standard_normal((size[1], size[0], 3), np.float32) * noise
    return Image.fromarray(np.clip(np.asarray(picture) + grain, 0, 255).astype(np.uint8))


def lamp_in(picture):
    """What a model with eyes would say."""
    pixel = np.array(picture.convert("RGB").getpixel(LAMP))
    return min(COLOURS, key=lambda name: np.abs(pixel - COLOURS[name]).sum())


class LampCamera(socketserver.ThreadingTCPServer):
    """`state` is live, stalled or ended. A path among `files` is served as it is."""

    daemon_threads = True

    def __init__(self, colour="red"):
        super().__init__(("127.0.0.1", 0), _Viewer)
        self.colour, self.state, self.files = colour, "live", {}
        self.viewers, self.requests = 0, []
        self._frames = {name: [filmed(name) for _ in range(3)] for name in COLOURS}

    def url(self, path="mjpeg", login=""):
        return f"{'rtsp' if path == 'rtsp' else 'http'}://{login}127.0.0.1:{self.server_address[1]}/{path}"

    def frames(self):
        number, began = 0, time.monotonic()
        while self.state != "ended":
            if self.state == "live":
                yield number, self._frames[self.colour][number % 3]
            number += 1
            time.sleep(max(0, began + number / FRAMES_A_SECOND - time.monotonic()))

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.state = "ended"
        self.shutdown()
        self.server_close()


def as_transport_stream(frames, write):
    sink = type("Sink", (), {"write": staticmethod(lambda data: write(bytes(data)))})()
    container = av.open(sink, "w", "mpegts", container_options={"flush_packets": "1"}, buffer_size=700 * 188)
    stream = container.add_stream("libx264", FRAMES_A_SECOND, {"preset": "ultrafast", "tune": "zerolatency", "g": "10"})
    stream.width, stream.height = SIZE
    for number, picture in frames:
        frame = av.VideoFrame.from_image(picture)
        frame.pts, frame.time_base = number, Fraction(1, FRAMES_A_SECOND)
        container.mux(stream.encode(frame))
    container.close()


class _Viewer(socketserver.StreamRequestHandler):
    def handle(self):
        self.server.viewers += 1
        try:
            method, path, headers = self._request()
            self._http(path.strip("/")) if method == "GET" else self._rtsp(method, headers)
        except (OSError, ValueError, av.FFmpegError):
            pass  # it has hung up
        finally:
            self.server.viewers -= 1

    def _request(self):
        method, path, _ = self.rfile.readline().decode().split()
        lines = iter(lambda: self.rfile.readline().decode().strip(), "")
        self.server.requests.append(path)
        return method, path, dict(line.split(": ", 1) for line in lines)

    def _http(self, path):
        send = self.wfile.write
        if (file := self.server.files.get(path)) is not None:
            send(b"HTTP/1.0 200 OK\r\nContent-Length: %d\r\n\r\n%b" % (len(file), file))
        elif path == "mjpeg":
            send(b"HTTP/1.0 200 OK\r\nContent-Type: multipart/x-mixed-replace; boundary=frame\r\n\r\n")
            for _, picture in self.server.frames():
                picture.save(jpeg := io.BytesIO(), "JPEG", quality=80)
                part = b"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n%b\r\n"
                send(part % (jpeg.tell(), jpeg.getvalue()))
        else:
            send(b"HTTP/1.0 403 Forbidden\r\n\r\n")

    def _rtsp(self, method, headers):
        while True:
            body = _SDP * (method == "DESCRIBE")
            transport = "Transport: RTP/AVP/TCP;unicast;interleaved=0-1\r\n" * (method == "SETUP")
            head = f"CSeq: {headers['CSeq']}\r\nSession: 1\r\n{transport}Content-Length: {len(body)}"
            self.wfile.write(f"RTSP/1.0 200 OK\r\n{head}\r\n\r\n".encode() + body)
            if method == "PLAY":
                break
            method, _, headers = self._request()
        numbers = iter(range(2**16))

        def send(data):
            for start in range(0, len(data), 7 * 188):
                packet = struct.pack(">BBHII", 0x80, 33, next(numbers), 0, 1) + data[start : start + 7 * 188]
                self.wfile.write(struct.pack(">cBH", b"$", 0, len(packet)) + packet)

        as_transport_stream(self.server.frames(), send)
