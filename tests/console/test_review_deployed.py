"""Review as a team runs it: on PostgreSQL, with a bucket as the source, behind a proxy with TLS."""

import hashlib
import http.client
import ssl
import subprocess
import threading
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from playwright.sync_api import expect

from storage.results.outcomes import Outcome
from tests.browser import LOOKING_MS, chromium, opened_site
from tests.reviewed import extracted, misread_order, printed
from tests.stored import Writer, listed, rows

PREFIX = "/formtree"


def tls_proxy(folder, upstream):
    """Serves `upstream` below a path, as an ingress does."""

    class Forwarder(BaseHTTPRequestHandler):
        def forward(self):
            connection = http.client.HTTPConnection(urlsplit(upstream).netloc)
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            connection.request(self.command, self.path.removeprefix(PREFIX), body, dict(self.headers))
            reply = connection.getresponse()
            self.send_response_only(reply.status)
            for name, value in reply.getheaders():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(reply.read())

        do_GET = do_POST = forward

    key, certificate = folder / "key.pem", folder / "certificate.pem"
    options = ["-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=127.0.0.1"]
    subprocess.run(
        ["openssl", "req", *options, "-keyout", key, "-out", certificate], check=True, capture_output=True
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    server = ThreadingHTTPServer(("127.0.0.1", 0), Forwarder)
    server.socket = context.wrap_socket(server.socket, server_side=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server


def test_a_document_from_a_bucket_is_seen_corrected_and_approved(tmp_path, postgres, minio, require):
    require(chromium(), "Chromium")
    bucket, pages = minio.new_bucket(), [misread_order().page()]
    (tmp_path / "card.pdf").write_bytes(data := printed(pages))
    uri = bucket.put("inbox/card ü.pdf", data)
    with ExitStack() as stack:

        def behind_proxy(url):
            proxy = tls_proxy(tmp_path, url)
            stack.callback(proxy.shutdown)
            return f"https://127.0.0.1:{proxy.server_port}{PREFIX}/"

        site = stack.enter_context(
            opened_site(tmp_path, postgres.new_database(), minio.environment, behind_proxy)
        )
        writer, page = Writer(site.database), site.page
        writer.enqueue(listed(uri))
        (job,) = writer.claim()
        result = extracted(site.database, tmp_path / "card.pdf", pages)
        writer.publish(Outcome(job, job.file, hashlib.sha256(data).hexdigest(), result))

        page.reload()
        page.locator(".entry").click()
        expect(page.locator(".sheet img")).to_be_visible()
        page.keyboard.press("n")
        page.keyboard.press("e")
        page.keyboard.type("12.50\n")
        expect(page.locator(".correction")).to_have_count(1)
        page.wait_for_timeout(LOOKING_MS)
        bucket.delete("inbox/card ü.pdf")
        page.keyboard.press("Y")
        page.get_by_role("button", name="Approved").click()
        expect(page.locator(".entry")).to_contain_text("Source is gone")
        assert rows(site.database, "SELECT answer FROM fields WHERE question = 'Fee:'") == [("12.50",)]
        assert rows(site.database, "SELECT uri, status, approved_by FROM documents") == [
            (uri, "done", "Grace")
        ]
