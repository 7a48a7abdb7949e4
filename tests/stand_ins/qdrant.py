"""A Qdrant server over HTTP. Its refusals are those of Qdrant 1.18, and qdrant-client's own model keeps its points."""

import threading
import warnings

from qdrant_client import QdrantClient, models

from tests.stand_ins.base import StandIn

DEFAULT_LINKS = 16


def refused(status, reason):
    return status, {"status": {"error": reason}, "time": 0}


def conditions_in(only):
    return [condition for clause in (only or {}).values() for condition in clause or ()]


class QdrantServer(StandIn):
    """In strict mode, as Qdrant Cloud is: a filter needs an index that serves it."""

    def __init__(self, key="write"):
        super().__init__()
        self.points, self.links, self.indexes = QdrantClient(":memory:"), {}, {}
        self.key, self.most_hits, self.loses_replies_to = key, None, []
        self.settings = {"MIZEH_QDRANT_URL": self.url, "MIZEH_QDRANT_KEY": key}
        self._lock = threading.Lock()

    def counts(self):
        """Of passages, by collection."""
        return {name: self.points.count(name).count - 1 for name in self.links}

    def respond(self, request):
        root, name, *rest = [*request.path.strip("/").split("/"), ""][:4] if "/" in request.path[1:] else ["", ""]
        route = f"{request.method} {'/'.join(filter(None, rest))}".strip()
        if root != "collections":
            return 404, b""
        if request.headers["api-key"] not in (self.key, "read"):
            return 401, b"Invalid API key or JWT"
        if request.headers["api-key"] == "read" and (request.method not in ("GET", "POST") or "delete" in route):
            return refused(403, "Forbidden: Global manage access is required")
        with self._lock, warnings.catch_warnings():
            warnings.simplefilter("ignore", UserWarning)
            result = self._of_collection(route, name, request.body)
        if route in self.loses_replies_to:
            return self.loses_replies_to.remove(route)
        return result if isinstance(result, tuple) else (200, {"result": result, "status": "ok", "time": 0})

    def _of_collection(self, route, name, body):
        match route:
            case "GET exists":
                return {"exists": name in self.links}
            case "DELETE":
                return self.links.pop(name, None) is not None and self.points.delete_collection(name)
            case "PUT" if name in self.links:
                return refused(409, f"Wrong input: Collection `{name}` already exists!")
            case "PUT":
                made = models.CreateCollection.model_validate(body)
                self.links[name], self.indexes[name] = made.hnsw_config.m if made.hnsw_config else DEFAULT_LINKS, {}
                return self.points.create_collection(name, made.vectors, made.sparse_vectors)
            case _ if name not in self.links:
                return refused(404, f"Not found: Collection `{name}` doesn't exist!")
            case "PATCH":
                self.links[name] = body["hnsw_config"]["m"]
                return True
            case "GET":
                described = self.points.get_collection(name).model_dump(mode="json")
                described["config"]["hnsw_config"]["m"] = self.links[name]
                return described
            case "PUT index":
                self.indexes[name][body["field_name"]] = body["field_schema"]
                return {"operation_id": 1, "status": "completed"}
        return self._of_points(route, name, body)

    def _of_points(self, route, name, body):
        match route:
            case "POST points":
                return [point.model_dump(mode="json") for point in self.points.retrieve(name, body["ids"])]
            case "PUT points":
                return self.points.upsert(name, models.PointsList.model_validate(body).points).model_dump(mode="json")
            case "POST points/delete":
                return self.points.delete(name, body["points"]).model_dump(mode="json")
            case "POST points/count":
                return self.points.count(name).model_dump()
            case "POST points/query":
                return self._nearest(name, body)
        return 404, b""

    def _nearest(self, name, body):
        asked = models.QueryRequest.model_validate(body)
        if self.most_hits and asked.limit > self.most_hits:
            return refused(400, f'Bad request: Limit exceeded {asked.limit} > {self.most_hits} for "limit".')
        for condition in conditions_in(body.get("filter")):
            if not self.indexes[name].get(condition["key"], {}).get("lookup" if condition.get("match") else "range"):
                return refused(400, f'Bad request: Index required but not found for "{condition["key"]}".')
        found = self.points.query_points(name, asked.query, asked.using, query_filter=asked.filter, limit=asked.limit)
        # A graph can lose the very nearest.
        goes_by_graph = self.links[name] and asked.using == "meaning" and not (asked.params and asked.params.exact)
        return {"points": [point.model_dump(mode="json") for point in found.points[bool(goes_by_graph) :]]}
