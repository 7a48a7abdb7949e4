"""What the page can ask for. Each `NameAction` is the JSON that `POST /api/NAME` takes."""

from mizeh.web.actions import asking, forgetting, model, people, reading, sources  # noqa: F401
from mizeh.web.actions.base import Action

ACTIONS = {action.__name__.removesuffix("Action").lower(): action for action in Action.__subclasses__()}
