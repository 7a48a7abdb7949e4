import itertools
import time

from tests.stand_ins.base import StandIn

ENGINES = ("WEBJS", "NOWEB", "GOWS")
ME, MY_LID = "972505550100@c.us", "900000000000001@lid"
SECRET, KEY = "hook-secret-7f3a", "waha-key-91bc"


class WahaServer(StandIn):
    def __init__(self, engine):
        super().__init__()
        self.engine, self.sent, self.history, self.files = engine, [], {}, {}
        self.contacts, self.lids, self.titles = {}, {MY_LID: ME}, {}
        self.is_ready, self.loses_next_answer, self.lists_chats = True, False, True
        self.refuses, self.on_lookup = lambda _: False, lambda _: None
        self.settings = {"MIZEH_WAHA_URL": self.url, "MIZEH_WAHA_KEY": KEY, "MIZEH_WAHA_SECRET": SECRET}
        self.media = {}
        """By a message's id, what to say of its file in place of the usual."""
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

    def mention(self, chat, text, ids, **how):
        """The text has digits, and the whole ids are beside it."""
        listed = {"contextInfo": {"mentionedJID" if self.engine == "GOWS" else "mentionedJid": ids}}
        return self._carrying(self.message(chat, text, **how), {"extendedTextMessage": listed}, mentionedJidList=ids)

    def document(self, chat, name, caption=None, **how):
        """With nothing downloaded, only a recent GOWS fills in `media`."""
        media = {"url": None, "mimetype": "application/pdf", "filename": name} if self.engine == "GOWS" else None
        payload = self.message(chat, caption, **how) | {"hasMedia": True, "media": media}
        return self._carrying(payload, {"documentMessage": {"fileName": name}}, type="document", filename=name)

    def voice_note(self, chat, **how):
        sound = {"audioMessage": {"PTT" if self.engine == "GOWS" else "ptt": True, "seconds": 7}}
        return self._carrying(self.message(chat, None, **how), sound, type="ptt")

    def holding(self, payload, data):
        """WhatsApp still has this message's file."""
        self.files[payload["id"]] = data
        return payload

    def card(self, chat, name, phone, **how):
        card = f"BEGIN:VCARD\nVERSION:3.0\nFN:{name}\nTEL;type=CELL;waid={phone}:+{phone}\nEND:VCARD"
        return self._carrying(self._wordless(chat, card, **how) | {"vCards": [card]}, {}, type="vcard")

    def place(self, chat, name, address, **how):
        place = {"live": False, "latitude": "32.1", "longitude": "34.8", "name": name, "address": address}
        return self._carrying(self._wordless(chat, "/9j/4AAQSkZJRg", **how) | {"location": place}, {}, type="location")

    def poll(self, chat, question, options, **how):
        poll = {"pollCreationMessageV3": {"name": question, "options": [{"optionName": o} for o in options]}}
        payload = self._wordless(chat, question, **how)
        return self._carrying(payload, poll, pollName=question, pollOptions=[{"name": o} for o in options])

    def with_parts(self, chat, parts, **how):
        """A message that has only WhatsApp's own parts, which WEBJS does not give."""
        return self._carrying(self._wordless(chat, None, **how), parts)

    def _wordless(self, chat, webjs_body, **how):
        return self.message(chat, webjs_body if self.engine == "WEBJS" else None, **how) | {"hasMedia": False}

    def _carrying(self, payload, parts, **webjs):
        more = {"WEBJS": webjs, "NOWEB": {"message": parts}, "GOWS": {"Message": parts}}[self.engine]
        return payload | {"_data": payload["_data"] | more}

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
        """In any order: the phone sends old history after new, and no event tells of it."""
        for payload in payloads:
            self.history.setdefault(payload["id"].split("_")[1], []).append(payload)
        for rows in self.history.values():
            rows.sort(key=lambda row: row["timestamp"])

    def _listed(self, chat):
        last = max((row["timestamp"] for row in self.history.get(chat, [])), default=None)
        if self.engine == "WEBJS":
            return {"id": {"_serialized": chat}, "name": self.titles.get(chat), "timestamp": last}
        return {"id": chat, "name": self.titles.get(chat), "conversationTimestamp": last}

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
                self.on_lookup(query["contactId"])
                return 200, {"id": query["contactId"], "name": self.contacts.get(query["contactId"]), "pushname": None}
            case ["contacts", "all"]:
                return 200, [{"id": key, "name": name, "pushname": "?"} for key, name in self.contacts.items()][page]
            case ["default", "chats"] if self.lists_chats:
                return 200, list(map(self._listed, self.titles | self.history))[page]
            case ["default", "chats", "overview"]:
                last = dict.fromkeys(self.titles) | {chat: rows[-1] for chat, rows in self.history.items()}
                return 200, [{"id": c, "name": self.titles.get(c), "lastMessage": m} for c, m in last.items()][page]
            case ["default", "chats", chat, "messages"] if query.get("downloadMedia") == "false":
                since, until = int(query["filter.timestamp.gte"]), int(query["filter.timestamp.lte"])
                found = [m for m in reversed(self.history.get(chat, [])) if since <= m["timestamp"] <= until]
                # Reactions are removed after the limit is applied.
                return 200, [m for m in found[page] if "reaction" not in m]
            case ["default", "chats", _, "messages", full_id] if query.get("downloadMedia") == "true":
                if full_id in self.media:
                    return 200, {"media": self.media[full_id]}
                # Its own idea of its address, as when WAHA_BASE_URL is not set.
                held = {"url": f"http://waha.invalid/api/files/default/{full_id}"}
                return 200, {"media": held if full_id in self.files else {"url": None, "error": {"code": 410}}}
            case ["files", "default", full_id] | ["s3", _, "default", full_id] if full_id in self.files:
                return 200, self.files[full_id]
        return 404, {"message": "Not Found"}

    def _id(self):
        return f"BAE5{next(self._numbers):08X}"

    def _send(self, body):
        if self.refuses(body["text"]):
            return 500, {"statusCode": 500, "request": {"body": body}}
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
