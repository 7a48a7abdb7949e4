"""The page's routes. They must stand behind a `Guard`."""

from functools import partial
from importlib.resources import files

from pydantic import ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from mizeh.assistant import Assistant
from mizeh.http_server import read_body
from mizeh.reports import describe_fault
from mizeh.web.actions import ACTIONS
from mizeh.web.dropping import import_dropped
from mizeh.web.events import language_of, streamed
from mizeh.web.media_files import media_file
from mizeh.web.uploads import Upload
from mizeh_core.reports import on_page
from mizeh_core.sources.copies import Drop, clear_drops

# Not guessed: Windows' registry can call a script plain text, which a browser then refuses to run.
_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}


def _static(request: Request) -> Response:
    found = files("mizeh.web") / "static"
    for name in request.path_params.get("name", "index.html").split("/"):
        if not (inner := [file for file in found.iterdir() if file.name == name] if found.is_dir() else []):
            raise HTTPException(404)
        found = inner[0]
    if not found.is_file():
        raise HTTPException(404)
    return Response(found.read_bytes(), media_type=_TYPES[found.name.rpartition(".")[2]])


async def _act(assistant: Assistant, request: Request) -> Response:
    if not (action := ACTIONS.get(request.path_params["name"])):
        raise HTTPException(404)
    try:
        asked = action.model_validate_json(await read_body(request) or b"{}")
    except ValidationError as error:
        causes = (" ".join([*map(str, cause["loc"]), cause["msg"]]) for cause in error.errors())
        raise HTTPException(400, f"The request is not as the page sends it: {'; '.join(causes)}.") from error
    return streamed(request, partial(asked.run, assistant))


async def _import(assistant: Assistant, request: Request) -> Response:
    try:
        upload = Upload(await run_in_threadpool(Drop, assistant.workspace.settings.home))
    except OSError as error:
        raise HTTPException(503, on_page(describe_fault(error), language_of(request))) from error
    try:
        await upload.receive(request)
    except BaseException:
        upload.drop.close()
        raise
    return streamed(request, partial(import_dropped, assistant, upload))


def page_routes(assistant: Assistant) -> list[Route]:
    clear_drops(assistant.workspace.settings.home)
    return [
        Route("/", _static),
        Route("/static/{name:path}", _static),
        Route("/media/{id}", partial(media_file, assistant)),
        Route("/api/import", partial(_import, assistant), methods=["POST"]),
        Route("/api/{name}", partial(_act, assistant), methods=["POST"]),
    ]
