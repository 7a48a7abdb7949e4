import re

from tests.stand_ins.base import StandIn

KEY = "speech-key-40de"


def spoken(words):
    """A recording that only this server can hear."""
    return f"<says>{words}</says>".encode()


class SpeechServer(StandIn):
    def __init__(self):
        super().__init__()
        self.settings = {"MIZEH_SPEECH": "big-ear", "MIZEH_SPEECH_URL": f"{self.url}/v1", "MIZEH_SPEECH_KEY": KEY}

    def respond(self, request):
        if request.headers["Authorization"] != f"Bearer {KEY}":
            return 401, {}
        if request.path != "/v1/audio/transcriptions" or b'name="model"\r\n\r\nbig-ear' not in request.body:
            return 404, {}
        said = re.search(rb'name="file"; filename="\w+\.ogg".*<says>(.*)</says>', request.body, re.DOTALL)
        return (200, {"text": said[1].decode()}) if said else (400, {"error": "Invalid file format"})
