import itertools
import time

from tests.stand_ins.base import StandIn

ENGINES = ("WEBJS", "NOWEB", "GOWS")
ME, MY_LID = "972505550100@c.us", "900000000000001@lid"
SECRET, KEY = "hook-secret-7f3a", "waha-key-91bc"


class WahaServer(StandIn):
    def __init__(self, engine):
        super().__init__()
        self.engine, self.sent, self.history = engine, [], {}
        self.contacts, self.lids, self.titles = {}, {MY_LID: ME}, {}
        self.is_ready, self.loses_next_answer = True, False
        self.settings = {"MIZEH_WAHA_URL": self.url, "MIZEH_WAHA_KEY": KEY, "MIZEH_WAHA_SECRET": SECRET}
        self._numbers = itertools.count()

    def message(self, chat, text, *, own=False, by=None, name=None, at=None, source="app", phone=None):
        """A payload as this engine writes it. `by` is the sender in a group, and `phone` is behind a hidden id."""
        parts = [str(own).lower(), chat, f"3EB0{next(self._numbers):08X}", *([by] if by else [])]
        payload = {"id": "_".join(parts), "timestamp": int(at or time.time()), "fromMe": own, "source": source}
        payload |= {"from": chat, "body": text, "hasMedia": text is None, "media": None, "participant": by}
        other = (phone or "").replace("@c.us", ":12@s.whatsapp.net")
        if self.engine == "WEBJS":
            return payload | {"from": ME if own else chat, "to": chat if own else ME, "_data": {"notifyName": name}}
        payload["replyTo"] = None
        if self.engine == "NOWEB":
            return payload | {"_data": {"pushName": name, "key": {"participantAlt" if by else "remoteJidAlt": other}}}
        return payload | {
            "to": by,
            "_data": {"Info": {"PushName": name, "RecipientAlt" if own else "SenderAlt": other}},
        }

    def reply(self, original, text, **how):
        """A message that quotes another in its chat."""
        _, chat, bare, *_ = original["id"].split("_")
        quoted = {"id": bare, "participant": original["participant"], "body": original["body"], "hasMedia": False}
        return self.message(chat, text, **how) | {"replyTo": quoted}

    def event(self, payload, kind="message.any", **fields):
        envelope = {"id": f"evt_{next(self._numbers)}", "timestamp": int(time.time() * 1000), "session": "default"}
        me = {"id": ME, "lid": MY_LID, "pushName": "Me Myself"}
        return envelope | {"event": kind, "engine": self.engine, "me": me, "payload": payload} | fields

    def edit(self, original, text, **fields):
        _, chat, bare, *_ = original["id"].split("_")
        payload = original if self.engine == "WEBJS" else self.message(chat, text, by=original["participant"])
        return self.event(payload | {"body": text, "editedMessageId": bare}, "message.edited", **fields)

    def revoke(self, original):
        _, chat, bare, *_ = original["id"].split("_")
        payload = {"revokedMessageId": bare, "after": self.message(chat, ""), "before": None}
        return self.event(payload, "message.revoked")

    def remember(self, *payloads):
        for payload in payloads:
            self.history.setdefault(payload["id"].split("_")[1], []).append(payload)

    def respond(self, request):
        if request.headers["X-Api-Key"] != KEY:
            return 401, {"message": "Unauthorized"}
        if not self.is_ready:
            return 422, {"error": "Session status is not as expected", "status": "STARTING", "expected": ["WORKING"]}
        query = request.query
        page = slice(int(query.get("offset", 0)), int(query.get("offset", 0)) + int(query.get("limit", 10)))
        match request.path.split("/")[2:]:
            case ["sessions", "default", "me"]:
                return 200, {"id": ME, "pushName": "Me Myself"}
            case ["sendText"]:
                return self._send(request.body)
            case ["startTyping" | "stopTyping"]:
                return 201, {}
            case ["default", "new-message-id"]:
                return (422, {"message": "Not implemented"}) if self.engine == "WEBJS" else (200, {"id": self._id()})
            case ["default", "lids"]:
                return 200, [{"lid": lid, "pn": phone} for lid, phone in self.lids.items()][page]
            case ["default", "lids", "pn", phone]:
                return 200, {"lid": next((lid for lid in self.lids if self.lids[lid] == phone), None), "pn": phone}
            case ["default", "lids", lid]:
                return 200, {"lid": lid, "pn": self.lids.get(lid)}
            case ["contacts"]:
                return 200, {"id": query["contactId"], "name": self.contacts.get(query["contactId"]), "pushname": None}
            case ["contacts", "all"]:
                return 200, [{"id": key, "name": name, "pushname": "?"} for key, name in self.contacts.items()][page]
            case ["default", "chats", "overview"]:
                last = dict.fromkeys(self.titles) | {chat: rows[-1] for chat, rows in self.history.items()}
                return 200, [{"id": c, "name": self.titles.get(c), "lastMessage": m} for c, m in last.items()][page]
            case ["default", "chats", chat, "messages"] if query.get("downloadMedia") == "false":
                since, until = int(query["filter.timestamp.gte"]), int(query["filter.timestamp.lte"])
                found = [m for m in reversed(self.history.get(chat, [])) if since <= m["timestamp"] <= until]
                # Reactions are removed after the limit is applied.
                return 200, [m for m in found[page] if "reaction" not in m]
        return 404, {"message": "Not Found"}

    def _id(self):
        return f"BAE5{next(self._numbers):08X}"

    def _send(self, body):
        bare = body.get("id") or self._id()
        full = f"true_{body['chatId']}_{bare}"
        echo = self.message(body["chatId"], body["text"], own=True) | {"id": full}
        self.remember(echo)
        self.sent.append(body | {"echo": echo})
        if self.loses_next_answer:
            self.loses_next_answer = False
            return None
        shapes = {
            "GOWS": {"id": full},
            "NOWEB": {"key": {"id": bare}},
            "WEBJS": {"id": {"id": bare, "_serialized": full}},
        }
        return 201, shapes[self.engine]
