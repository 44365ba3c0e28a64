"""The pages of `tallybox open`, served from this process, and a plain client for them."""

import contextlib
import html
import http.client
import re
from types import SimpleNamespace
from urllib.parse import urlencode, urlsplit

from tallybox_host.archive import data_folder
from tallybox_host.web.follower import Follower
from tallybox_host.web.shelf import Shelf
from tallybox_host.web.site import serving


class Visitor:
    def __init__(self, address, follower):
        self.address, self.host, self.follower = address, urlsplit(address).netloc, follower

    def get(self, path, **headers):
        return self.send("GET", path, None, headers)

    def post(self, path, fields, **headers):
        own = {"Origin": f"http://{self.host}", "Content_Type": "application/x-www-form-urlencoded"}
        return self.send("POST", path, urlencode(fields, doseq=True), own | headers)

    def upload(self, name, data):
        part = f'--cut\r\nContent-Disposition: form-data; name="file"; filename="{name}"\r\n\r\n'
        kind = {
            "Origin": f"http://{self.host}",
            "Content_Type": "multipart/form-data; boundary=cut",
        }
        return self.send("POST", "/import", part.encode() + data + b"\r\n--cut--\r\n", kind)

    def send(self, method, path, body, headers):
        """It follows a redirect. `text` is what a person reads, and `errors` are by field."""
        with contextlib.closing(http.client.HTTPConnection(self.host)) as connection:
            named = {key.replace("_", "-"): value for key, value in headers.items() if value}
            connection.request(method, path, body, named)
            response = connection.getresponse()
            data = response.read()
        if "Location" in response.headers:
            return self.get(response.headers["Location"])
        page = data.decode(errors="replace")
        errors = re.findall(r'id="([\w-]+)-error">(.*?)</p>', page)
        return SimpleNamespace(
            status=response.status,
            path=path,
            data=data,
            html=page,
            text=" ".join(html.unescape(re.sub("<[^>]*>", " ", page)).split()),
            errors={field: html.unescape(message) for field, message in errors},
        )


@contextlib.contextmanager
def served(port=None):
    data_folder().mkdir(exist_ok=True)
    with (
        Follower(port) as follower,
        serving(data_folder() / "page-port", Shelf(), follower, None) as address,
    ):
        yield Visitor(address, follower)
